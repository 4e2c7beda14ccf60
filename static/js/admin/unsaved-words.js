// Asks before a link or a reload discards words that were typed on the month but not saved.

const form = /** @type {HTMLFormElement} */ (document.getElementById("month-form"));
const boxes = /** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll(".day input"));
let saving = false;

form.addEventListener("submit", () => {
  saving = true;
});

window.addEventListener("beforeunload", (event) => {
  if (!saving && [...boxes].some((box) => box.value.trim())) event.preventDefault();
});
