import { bidiIsolate, say } from "../language/wording.js";
import { byId, el, setText } from "../ui/dom.js";

/** @typedef {"hint" | "giveUp" | "results"} ToolbarAction */

/**
 * @typedef {object} ToolbarView
 * @property {string} title
 * @property {string | undefined} waitingFor An action, or a guess.
 * @property {Record<ToolbarAction, boolean>} shown
 * @property {string | null | undefined} clue
 * @property {string[]} hints
 */

/** @type {(label: string, onclick: () => unknown) => HTMLElement} */
const chip = (label, onclick) => el("button", { class: "chip", hidden: true, onclick }, label);

/**
 * The line above the board: the title, the clue, hints, giving up and the results.
 * @param {Record<ToolbarAction, () => unknown>} actions
 */
export function createToolbar(actions) {
  const clue = el("p", { hidden: true });
  const hints = el("p");
  // Translators: A small button. The curator's clue to the word's meaning; a hint gives a letter.
  const clueButton = chip(say("Clue"), () => {
    clue.hidden = !clue.hidden;
    showClueState();
  });
  const controls = {
    // Translators: A small button, and a label. A hint gives away one letter.
    hint: chip(say("Hint"), actions.hint),
    giveUp: chip(say("Give up"), actions.giveUp),
    results: chip(say("Results"), actions.results),
  };
  const title = byId("title");
  const panel = byId("told");
  byId("aids").replaceChildren(clueButton, ...Object.values(controls));
  // Hints first, or a long clue would push them out of sight.
  panel.replaceChildren(hints, clue);

  function showClueState() {
    clueButton.setAttribute("aria-expanded", String(!clue.hidden));
    // A long clue scrolls, which takes the focus to do by keyboard.
    if (!clue.hidden && panel.scrollHeight > panel.clientHeight) panel.tabIndex = 0;
    else panel.removeAttribute("tabindex");
  }

  let drawn = "";

  /** @param {ToolbarView} view */
  return function draw(view) {
    // Most calls are keystrokes, which change nothing here.
    if (drawn === JSON.stringify(view)) return;
    drawn = JSON.stringify(view);
    setText(title, view.title);
    for (const [name, node] of Object.entries(controls)) {
      toggleControl(node, view.shown[/** @type {ToolbarAction} */ (name)]);
    }
    for (const name of /** @type {const} */ (["hint", "giveUp"])) {
      controls[name].setAttribute("aria-busy", String(view.waitingFor === name));
      // Not `disabled`, which would drop the focus.
      controls[name].setAttribute("aria-disabled", String(!!view.waitingFor));
    }
    toggleControl(clueButton, !!view.clue);
    setText(clue, view.clue ? say("Clue: {clue}", { clue: bidiIsolate(view.clue) }) : "");
    setText(hints, view.hints.length ? say("Hint: {hints}", { hints: view.hints.join(" ") }) : "");
    showClueState();
  };
}

/**
 * Shows or hides a control above the board, without losing the focus.
 * @type {(node: HTMLElement, isShown: boolean) => void}
 */
export function toggleControl(node, isShown) {
  if (!isShown && node === document.activeElement) byId("board").focus();
  node.hidden = !isShown;
}

/**
 * A mode's own button, after the others. It is hidden until `toggleControl` shows it.
 * @type {(label: string, onclick: () => unknown) => HTMLElement}
 */
export const addToolbarButton = (label, onclick) => byId("aids").appendChild(chip(label, onclick));

/**
 * A mode's own choice, between the Clue button and the others.
 * @param {HTMLSelectElement} select
 */
export const addToolbarSelect = (select) => byId("aids").firstChild?.after(select);
