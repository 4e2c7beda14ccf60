// Shows the home page's question if the curator's midnight is not the edition's.

const form = /** @type {HTMLFormElement} */ (document.getElementById("zone-question"));
const own = Intl.DateTimeFormat().resolvedOptions().timeZone;

/**
 * One zone can have several names, so its times in winter and in summer stand for it.
 * @param {string | undefined} timeZone
 */
const times = (timeZone) =>
  [0, 6]
    .map((month) => new Date(new Date().getFullYear(), month).toLocaleString("en", { timeZone }))
    .join();

if (times(own) !== times(form.dataset.zone)) {
  for (const name of form.querySelectorAll("[data-own-zone]")) {
    name.textContent = own.replaceAll("_", " ");
  }
  /** @type {HTMLButtonElement} */ (form.querySelector("button")).value = own;
  form.hidden = false;
}
