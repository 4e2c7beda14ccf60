// Disables a form's buttons while it is being sent, so that a double click sends it once.

// The page stays if the curator stops the request, and the form must then work again.
const DISABLED_MS = 5000;

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (event.defaultPrevented || form.getAttribute("method") !== "post") return;
  if (form.hasAttribute("data-submitting")) {
    event.preventDefault();
    return;
  }
  // Not `disabled`, which would leave the pressed button's name out of the request.
  form.setAttribute("data-submitting", "");
  setTimeout(() => form.removeAttribute("data-submitting"), DISABLED_MS);
});

export {};
