// Runs in the page's head, so that the theme is set before the first paint.
/** @import { Settings } from "../rules/types.js" */

const root = document.documentElement;
const system = matchMedia("(prefers-color-scheme: dark)");
/** @type {Settings} */
let settings = {};

function apply() {
  const dark = settings.theme === "dark" || (settings.theme !== "light" && system.matches);
  root.dataset.theme = dark ? "dark" : "light";
  root.dataset.palette = settings.colorBlind === true ? "color-blind" : "usual";
  document
    .querySelector("[name=theme-color]")
    ?.setAttribute("content", dark ? "#171614" : "#faf7f0");
}

try {
  const { storageKey = "", siteStorageKey = "" } = root.dataset;
  // An edition that has not been played yet looks as the main one does.
  const text = localStorage.getItem(storageKey) ?? localStorage.getItem(siteStorageKey);
  // The rest may be megabytes of games, which the page's own script parses later.
  settings = JSON.parse(text?.match(/"settings":\s*(\{.*?\})/s)?.[1] ?? "");
} catch {
  // Nothing is saved, or nothing readable.
}
apply();
system.onchange = apply;
addEventListener("settings", (event) => {
  settings = /** @type {CustomEvent} */ (event).detail;
  apply();
});
