import { say } from "../core/wording.js";
import { byId, el, icon } from "./dom.js";

/** @typedef {"hint" | "giveUp" | "results"} Action */

/**
 * @typedef {object} BarView
 * @property {string} title
 * @property {string} archive Its address, on a past day.
 * @property {string | undefined} waitingFor An action, or a guess.
 * @property {Record<Action | "length", boolean>} offered
 * @property {number} length
 * @property {string | null | undefined} clue
 * @property {string[]} hints
 */

/**
 * The line above the board: which game this is, and the help on offer.
 * @param {Record<Action, () => unknown> & {length: (length: number) => unknown}} actions
 * @param {number[]} lengths Those on offer, where 0 is any.
 */
export function createBar(actions, lengths) {
  /** @type {(label: string, onclick: () => unknown) => HTMLElement} */
  const chip = (label, onclick) => el("button", { class: "chip", hidden: true, onclick }, label);
  const clue = el("p", { hidden: true });
  const hints = el("p");
  // Translators: A small button. The curator's clue to the word's meaning; a hint gives a letter.
  const clueButton = chip(say("Clue"), () => {
    clue.hidden = !clue.hidden;
    showClueState();
  });
  const length = el(
    "select",
    {
      class: "chip",
      "aria-label": say("Word length"),
      onchange: () => actions.length(+length.value),
    },
    ...lengths.map((value) =>
      el(
        "option",
        { value },
        // Translators: From 3 to 15. "Letters: {length}" will do.
        value ? say("{length} letters", { length: value }) : say("Any length"),
      ),
    ),
  );
  const controls = {
    length,
    // Translators: A small button, and a label. A hint gives away one letter.
    hint: chip(say("Hint"), actions.hint),
    giveUp: chip(say("Give up"), actions.giveUp),
    results: chip(say("Results"), actions.results),
  };
  const archive = el(
    "a",
    { class: "chip", "aria-label": say("Back to the archive") },
    icon("m15 5-7 7 7 7"),
    say("Archive"),
  );
  const title = byId("title");
  title.before(archive);
  const told = byId("told");
  byId("aids").replaceChildren(clueButton, ...Object.values(controls));
  // Hints first, or a long clue would push them out of sight.
  told.replaceChildren(hints, clue);

  function showClueState() {
    clueButton.setAttribute("aria-expanded", String(!clue.hidden));
    // A long clue scrolls, which takes the focus to do by keyboard.
    if (!clue.hidden && told.scrollHeight > told.clientHeight) told.tabIndex = 0;
    else told.removeAttribute("tabindex");
  }

  let drawn = "";

  /** @param {BarView} view */
  return function draw(view) {
    // Most calls are keystrokes, which change nothing here.
    if (drawn === JSON.stringify(view)) return;
    drawn = JSON.stringify(view);
    write(title, view.title);
    archive.href = view.archive;
    offerControl(archive, !!view.archive);
    for (const [name, node] of Object.entries(controls)) {
      offerControl(node, view.offered[/** @type {Action} */ (name)]);
    }
    for (const name of /** @type {const} */ (["hint", "giveUp"])) {
      controls[name].setAttribute("aria-busy", String(view.waitingFor === name));
      // Not `disabled`, which would drop the focus.
      controls[name].setAttribute("aria-disabled", String(!!view.waitingFor));
    }
    offerControl(clueButton, !!view.clue);
    length.value = String(view.length);
    write(clue, view.clue ? say("Clue: {clue}", { clue: view.clue }) : "");
    write(hints, view.hints.length ? say("Hint: {hints}", { hints: view.hints.join(" ") }) : "");
    showClueState();
  };
}

/**
 * Writing the same text again would make a screen reader repeat it.
 * @type {(node: HTMLElement, text: string) => void}
 */
function write(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** @type {(node: HTMLElement, offered: boolean) => void} */
export function offerControl(node, offered) {
  if (!offered && node === document.activeElement) byId("board").focus();
  node.hidden = !offered;
}
