/** @import { Settings } from "../../rules/types.js" */

import { say } from "../../language/wording.js";
import { button } from "../../ui/controls.js";
import { showDialog } from "../../ui/dialog.js";
import { el } from "../../ui/dom.js";

const TOO_LATE = say("Can be turned on only before a game's first guess.");
const FINAL = say("If you turn it off now, you cannot turn it on again for this game.");
// Translators: A theme that follows the device.
const THEMES = { system: say("System"), light: say("Light"), dark: say("Dark") };

/** @type {(layout: string) => [string, string]} The others are named after their first keys. */
const nameLayout = (layout) => [
  layout,
  layout === "alphabetical" ? say("Alphabetical") : layout.toUpperCase(),
];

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
 * @param {(() => unknown) | false} backUp
 * @param {string[]} layouts
 */
export function showSettingsDialog(change, backUp, layouts) {
  /** @param {"hardMode" | "colorBlind"} name */
  function toggle(name) {
    const input = el("input", { id: `setting-${name}`, type: "checkbox" });
    input.onchange = () => change({ [name]: input.checked });
    return input;
  }

  /** @type {(name: "theme" | "layout", labels: Record<string, string>) => HTMLSelectElement} */
  function choice(name, labels) {
    const options = Object.entries(labels).map(([value, label]) => el("option", { value }, label));
    const select = el("select", { id: `setting-${name}` }, ...options);
    select.onchange = () => change({ [name]: select.value });
    return select;
  }

  const [hardMode, colorBlind] = [toggle("hardMode"), toggle("colorBlind")];
  const [theme, layout] = [
    choice("theme", THEMES),
    choice("layout", Object.fromEntries(layouts.map(nameLayout))),
  ];
  const hardModeNote = el("p", { class: "aside" });
  const paletteNote = el("p", { class: "aside" }, say("Orange and blue for green and yellow."));
  const dialog = showDialog(
    "settings",
    [say("Settings")],
    el(
      "div",
      { class: "rows" },
      setting(say("Hard mode"), hardMode, hardModeNote),
      setting(say("Theme"), theme),
      setting(say("Colour-blind palette"), colorBlind, paletteNote),
      layouts.length > 1 && setting(say("Keyboard"), layout),
    ),
    backUp && button(say("Back up or restore"), backUp),
  );

  /** @type {(settings: Settings, hasBegun: boolean) => void} */
  function draw(settings, hasBegun) {
    hardMode.checked = settings.hardMode === true;
    hardMode.disabled = hasBegun && !hardMode.checked;
    const isFinal = hasBegun && hardMode.checked;
    hardModeNote.replaceChildren(
      hardMode.disabled ? TOO_LATE : say("Each guess must use the letters found so far."),
      isFinal ? el("b", { class: "caution" }, FINAL) : "",
    );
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
