/** @import { Child } from "./dom.js" */

import { say } from "../core/wording.js";
import { el, icon, showModal } from "./dom.js";
import { CLOSE } from "./messages.js";

/**
 * Opens a native dialog, which leaves the page when it closes.
 * @param {string} id
 * @param {Child[]} heading
 * @param {Child[]} content
 */
export function showDialog(id, heading, ...content) {
  const earlier = /** @type {HTMLDialogElement | null} */ (document.getElementById(id));
  earlier?.close();
  earlier?.remove();
  const title = el("h2", { id: `${id}-title`, tabindex: -1 }, ...heading);
  const close = el(
    "form",
    { class: "close", method: "dialog" },
    el("button", { class: "icon-button", "aria-label": say("Close") }, icon(CLOSE)),
  );
  const dialog = el(
    "dialog",
    { id, "aria-labelledby": title.id, onclose: () => dialog.remove() },
    el("div", { class: "stack" }, title, close, ...content),
  );
  document.body.append(dialog);
  // Focus starts on the heading, so that a stray Enter presses nothing. Set any sooner, this would
  // log an error in a frame.
  title.autofocus = true;
  showModal(dialog);
  return dialog;
}

/** @type {(label: string, onclick: () => unknown, look?: string) => HTMLButtonElement} */
export const button = (label, onclick, look = "button") =>
  el("button", { type: "button", class: look, onclick }, label);

/** A line for news inside a dialog, since a modal silences the page's own live regions. */
export const statusLine = () => el("p", { role: "status", class: "aside" });

/**
 * What is seldom wanted, one tap away.
 * @type {(heading: Child[], ...content: Child[]) => HTMLElement}
 */
export function disclosure(heading, ...content) {
  const body = el("div", { class: "stack tight" }, ...content);
  const node = el("details", { class: "disclosure" }, el("summary", {}, ...heading), body);
  // On a short screen it would open unseen, behind the pinned buttons.
  node.ontoggle = () => node.open && node.scrollIntoView({ block: "nearest" });
  return node;
}

/** Stands for an element among a sentence's values. */
export const NODE = "\ufffc";

/**
 * A whole sentence, with an element where it has NODE.
 * @type {(sentence: string, node: Node) => (Node | string)[]}
 */
export function withNode(sentence, node) {
  const [before, after] = sentence.split(NODE);
  return [before, node, after];
}

/**
 * @param {string} id
 * @param {{question: string, consequence: string, no: string, yes: string, act: () => void}} choice
 */
export function showConfirmation(id, { question, consequence, no, yes, act }) {
  const confirm = () => {
    dialog.close();
    act();
  };
  const dialog = showDialog(
    id,
    [question],
    el("p", {}, consequence),
    el(
      "div",
      { class: "buttons" },
      button(no, () => dialog.close()),
      button(yes, confirm, "button primary"),
    ),
  );
}

/** @type {(giveUp: () => void, consequence?: string) => void} */
export const confirmGivingUp = (giveUp, consequence) =>
  showConfirmation("give-up", {
    question: say("Give up?"),
    consequence: consequence ?? say("You will see the word, and the game counts as a loss."),
    no: say("Keep playing"),
    yes: say("Give up"),
    act: giveUp,
  });
