/** @import { Settings } from "../core/types.js" */
import { button, showDialog } from "./dialog.js";
import { el } from "./dom.js";

const THEMES = ["System", "Light", "Dark"];
const LAYOUTS = ["QWERTY", "AZERTY", "QWERTZ", "Alphabetical"];

/** @type {(label: string, control: HTMLElement, note?: HTMLElement) => HTMLElement} */
function setting(label, control, note) {
  if (note) {
    note.id = `${control.id}-note`;
    control.setAttribute("aria-describedby", note.id);
  }
  const name = el("label", { for: control.id }, el("b", {}, label));
  return el("div", { class: "line" }, el("div", {}, name, note), control);
}

/**
 * @param {(changed: Settings) => void} change
 * @param {() => unknown} backUp
 */
export function showSettingsDialog(change, backUp) {
  /** @param {"hardMode" | "colorBlind"} name */
  function toggle(name) {
    const input = el("input", { id: `setting-${name}`, type: "checkbox" });
    input.onchange = () => change({ [name]: input.checked });
    return input;
  }

  /** @type {(name: "theme" | "layout", labels: string[]) => HTMLSelectElement} */
  function choice(name, labels) {
    const options = labels.map((label) => el("option", { value: label.toLowerCase() }, label));
    const select = el("select", { id: `setting-${name}` }, ...options);
    select.onchange = () => change({ [name]: select.value });
    return select;
  }

  const [hardMode, colorBlind] = [toggle("hardMode"), toggle("colorBlind")];
  const [theme, layout] = [choice("theme", THEMES), choice("layout", LAYOUTS)];
  const hardModeNote = el("p", { class: "aside" });
  const paletteNote = el("p", { class: "aside" }, "Orange and blue for green and yellow.");
  const dialog = showDialog(
    "settings",
    ["Settings"],
    el(
      "div",
      { class: "rows" },
      setting("Hard mode", hardMode, hardModeNote),
      setting("Theme", theme),
      setting("Colour-blind palette", colorBlind, paletteNote),
      setting("Keyboard", layout),
    ),
    button("Back up or restore", backUp),
  );

  /** @type {(settings: Settings, tooLateForHardMode: boolean) => void} */
  function draw(settings, tooLateForHardMode) {
    hardMode.checked = settings.hardMode === true;
    hardMode.disabled = tooLateForHardMode;
    hardModeNote.textContent = tooLateForHardMode
      ? "Can be turned on only before a game's first guess."
      : "Each guess must use the letters found so far.";
    colorBlind.checked = settings.colorBlind === true;
    select(theme, settings.theme);
    select(layout, settings.layout);
  }

  return { dialog, draw };
}

/** @type {(node: HTMLSelectElement, value: unknown) => void} */
function select(node, value) {
  node.selectedIndex = Math.max(
    0,
    [...node.options].findIndex((option) => option.value === value),
  );
}
