// A picker beside the accent's box. The box stays, since a picker cannot be left empty.

const box = /** @type {HTMLInputElement} */ (document.getElementById("id_accent"));
const picker = document.createElement("input");
picker.type = "color";
picker.setAttribute("aria-label", "Pick the accent colour");
picker.oninput = () => {
  box.value = picker.value;
};

function follow() {
  if (/^#[0-9a-f]{6}$/i.test(box.value)) picker.value = box.value;
}
box.oninput = follow;
follow();
box.after(picker);

export {};
