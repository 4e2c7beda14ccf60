// Asks before a link or a reload discards what was typed but not saved.

for (const form of document.querySelectorAll("form[data-guard-unsaved]")) {
  const boxes = /** @type {HTMLInputElement[]} */ ([
    ...form.querySelectorAll("input[type=text], textarea"),
  ]);
  const wasSentBack = form.querySelector("[role=alert]");
  let saving = false;

  form.addEventListener("submit", () => {
    saving = true;
  });

  window.addEventListener("beforeunload", (event) => {
    const unsaved = boxes.some((box) => box.value !== (wasSentBack ? "" : box.defaultValue));
    if (unsaved && !saving) event.preventDefault();
  });
}
