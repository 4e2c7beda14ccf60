// A picker beside the accent's box. The box stays, since a picker cannot be left empty.

const box = /** @type {HTMLInputElement} */ (document.getElementById("id_accent"));
const picker = document.createElement("input");
picker.type = "color";
picker.setAttribute("aria-label", box.dataset.pickerLabel ?? "");
picker.oninput = () => {
  box.value = picker.value;
};

function follow() {
  // As the form reads it: the # may be left out, and c00 is cc0000.
  const digits = box.value.trim().replace("#", "");
  const six = digits.length === 3 ? digits.replace(/./g, "$&$&") : digits;
  if (/^[0-9a-f]{6}$/i.test(six)) picker.value = `#${six}`;
}
box.oninput = follow;
follow();
box.after(picker);

export {};
