import { byId, el } from "./dom.js";

/** @typedef {"hint" | "giveUp" | "results"} Action */

/**
 * @typedef {object} BarView
 * @property {string} title
 * @property {Record<Action | "length", boolean>} offered
 * @property {number} length
 * @property {string | null | undefined} clue
 * @property {string[]} hints
 */

/**
 * The line above the board: which game this is, and the help on offer.
 * @param {Record<Action, () => unknown> & {length: (length: number) => unknown}} actions
 * @param {number[]} lengths
 */
export function createBar(actions, lengths) {
  /** @type {(label: string, onclick: () => unknown) => HTMLElement} */
  const chip = (label, onclick) => el("button", { class: "chip", hidden: true, onclick }, label);
  const clue = el("p", { hidden: true });
  const hints = el("p");
  const clueButton = chip("Clue", () => {
    clue.hidden = !clue.hidden;
    showClueState();
  });
  const length = el(
    "select",
    { class: "chip", "aria-label": "Word length", onchange: () => actions.length(+length.value) },
    ...lengths.map((value) => el("option", { value }, `${value} letters`)),
  );
  const controls = {
    length,
    hint: chip("Hint", actions.hint),
    giveUp: chip("Give up", actions.giveUp),
    results: chip("Results", actions.results),
  };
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

  /** @type {(node: HTMLElement, offered: boolean) => void} */
  function offer(node, offered) {
    if (!offered && node === document.activeElement) byId("board").focus();
    node.hidden = !offered;
  }

  /** @param {BarView} view */
  return function draw(view) {
    byId("title").textContent = view.title;
    for (const [name, node] of Object.entries(controls)) {
      offer(node, view.offered[/** @type {Action} */ (name)]);
    }
    offer(clueButton, !!view.clue);
    length.value = String(view.length);
    write(clue, view.clue ? `Clue: ${view.clue}` : "");
    write(hints, view.hints.length ? `Hint: ${view.hints.join(" ")}` : "");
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
