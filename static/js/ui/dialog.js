/** @import { Child } from "./dom.js" */

import { say } from "../language/wording.js";
import { button } from "./controls.js";
import { el, icon, showModal } from "./dom.js";
import { CLOSE } from "./messages.js";

/**
 * Opens a native dialog, which is removed from the page when it closes.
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
