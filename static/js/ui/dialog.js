/** @import { Child } from "./dom.js" */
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
  // Focus starts on the heading, so that a stray Enter presses nothing.
  const title = el("h2", { id: `${id}-title`, tabindex: -1, autofocus: true }, ...heading);
  const close = el(
    "button",
    { class: "icon-button close", "aria-label": "Close", onclick: () => dialog.close() },
    icon(CLOSE),
  );
  const dialog = el(
    "dialog",
    { id, "aria-labelledby": title.id, onclose: () => dialog.remove() },
    el("div", { class: "stack" }, title, close, ...content),
  );
  document.body.append(dialog);
  showModal(dialog);
  return dialog;
}

/** @type {(label: string, onclick: () => unknown, look?: string) => HTMLButtonElement} */
export const button = (label, onclick, look = "button") =>
  el("button", { type: "button", class: look, onclick }, label);

/** A line for news inside a dialog, since a modal silences the page's own live regions. */
export const statusLine = () => el("p", { role: "status", class: "aside" });

export function confirmGivingUp(/** @type {() => void} */ giveUp) {
  const confirm = () => {
    dialog.close();
    giveUp();
  };
  const dialog = showDialog(
    "give-up",
    ["Give up?"],
    el("p", {}, "You will see the word, and the game counts as a loss."),
    el(
      "div",
      { class: "buttons" },
      button("Keep playing", () => dialog.close()),
      button("Give up", confirm, "button primary"),
    ),
  );
}
