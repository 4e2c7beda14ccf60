import { say } from "../language/wording.js";
import { currentDialog, el, mayTakeFocus } from "../ui/dom.js";

/**
 * A hidden field that holds the focus for the board, since a browser composes ñ from a dead key
 * and n, or takes letters from an input method, only in a field.
 * @param {HTMLElement} board
 * @param {(text: string) => void} type
 */
export function createCompositionField(board, type) {
  const field = el("input", {
    id: "composer",
    class: "spoken",
    // Translators: Spoken. Names the place that a real keyboard types into.
    "aria-label": say("Type your guess"),
    tabindex: -1,
    inputmode: "none",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });

  /** @param {string} text */
  function take(text) {
    field.value = "";
    type(text);
  }

  field.addEventListener("compositionend", ({ data }) => take(data));
  field.addEventListener("input", (event) => {
    // Browsers differ on whether a composition's last input comes before its end or after.
    if (!/Composition/.test(/** @type {InputEvent} */ (event).inputType)) take(field.value);
  });
  board.before(field);

  // Before any key, for a word that begins with an accent. A phone would show its keyboard's bar.
  if (matchMedia("(any-hover: hover)").matches) {
    const focus = () => field.focus({ preventScroll: true });
    board.onfocus = focus;
    if (mayTakeFocus()) focus();
    // A dialog that opened before the reader came to a frame has nothing to give the focus back to.
    const afterDialog = () => {
      const isNowhere = document.activeElement?.matches("body, dialog *");
      if (isNowhere && !currentDialog() && mayTakeFocus()) focus();
    };
    addEventListener("close", afterDialog, { capture: true });
  }
  return field;
}
