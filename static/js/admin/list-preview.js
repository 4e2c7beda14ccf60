// Only what was previewed can be confirmed, so after a change the button says what it will do.

const button = /** @type {HTMLInputElement | null} */ (
  document.querySelector("[data-when-changed]")
);

button?.form?.addEventListener("input", (event) => {
  const changed = /** @type {Element} */ (event.target);
  if (changed.closest("#confirm, #waiting")) return;
  button.value = button.dataset.whenChanged ?? "";
  button.removeAttribute("name");
});
