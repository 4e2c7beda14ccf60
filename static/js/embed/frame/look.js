/** @import { Settings } from "../../rules/types.js" */
/** @import { Look } from "../messages.js" */
import { byId, el } from "../../ui/dom.js";

const root = document.documentElement;

/** Moves the header's buttons into the menu, whose own button stays. */
function dropHeader() {
  if ("headless" in root.dataset) return;
  root.dataset.headless = "";
  for (const button of document.querySelectorAll(".header button:not(#open-menu)")) {
    const menu = /** @type {HTMLDialogElement} */ (byId("menu"));
    const label = el("b", {}, button.getAttribute("aria-label"));
    button.className = "line";
    button.replaceChildren(label);
    button.addEventListener("click", () => menu.close());
    menu.querySelector("nav")?.append(button);
  }
}

/** Returns the function that takes the host's look. A theme that the reader has chosen stays. */
export function followHost() {
  let hostTheme = "";
  /** @type {Settings} */
  let settings = {};

  function apply() {
    const isChosen = settings.theme === "light" || settings.theme === "dark";
    if (hostTheme && !isChosen) root.dataset.theme = hostTheme;
  }

  // Both run after the listeners of entries/theme.js, which follow the device.
  matchMedia("(prefers-color-scheme: dark)").onchange = apply;
  addEventListener("settings", (event) => {
    settings = /** @type {CustomEvent} */ (event).detail;
    apply();
  });

  return (/** @type {Look} */ { theme, hasHeader }) => {
    if (theme === "light" || theme === "dark") hostTheme = theme;
    apply();
    if (hasHeader === false) dropHeader();
  };
}
