/** @import { Config } from "../rules/types.js" */
import { capital, fold, spells } from "../language/alphabet.js";
import { say } from "../language/wording.js";
import { BLANK } from "../rules/game.js";
import { currentDialog } from "../ui/dom.js";
import { createCompositionField } from "./composition.js";

const COMPOSING = 229;

/** @type {(text: string) => boolean} */
const hasLatin = (text) => /\p{Script=Latin}/u.test(text);

/**
 * AltGr, which Windows reports as Ctrl and Alt, makes letters such as ą.
 * @param {KeyboardEvent} event
 */
const isShortcut = (event) =>
  event.metaKey || ((event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph"));

/**
 * Types from a physical keyboard, leaving shortcuts and the page's own controls alone.
 * @param {HTMLElement} board Takes the focus when typing starts.
 * @param {Pick<Config, "alphabet" | "language">} config
 * @param {(key: string) => void} press
 * @param {(message: string) => unknown} warn
 */
export function listenToPhysicalKeyboard(board, { alphabet, language }, press, warn) {
  /** @param {string} text */
  function type(text) {
    for (const letter of text.normalize().match(/\p{L}/gu) ?? []) {
      const tiles = fold(letter);
      if (spells(tiles)) [...tiles].forEach(press);
      // Some layouts' accents, such as ˆ, count as letters.
      else if (/\p{Lm}/u.test(letter)) continue;
      else if (hasLatin(letter) && !hasLatin(alphabet)) {
        // Translators: A real keyboard typed a Latin letter, and the board's are not Latin.
        warn(say("Switch your keyboard’s layout, or use the keys on the screen"));
      } else warn(say("{letter} is not one of this game's letters", { letter: capital(letter) }));
    }
  }

  listenToKeys(board, language !== "en" || /[^a-z]/.test(alphabet), type, press);
}

/**
 * @param {HTMLElement} board
 * @param {boolean} needsAccents
 * @param {(text: string) => void} type
 * @param {(key: string) => void} press For Enter, Backspace and the space bar.
 * @param {RegExp} letters The keys that type.
 */
export function listenToKeys(board, needsAccents, type, press, letters = /^\p{L}\p{M}*$/u) {
  const focusTarget = needsAccents ? createCompositionField(board, type) : board;
  // A click leaves the focus on a button, but the next Enter is meant for the game.
  /** @type {EventTarget | null | undefined} */
  let clicked;
  addEventListener("pointerdown", (event) => {
    if (!currentDialog()) clicked = /** @type {Element} */ (event.target).closest("a, button");
  });

  addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    // Safari ends a composition before it reports the key that ended it.
    if (currentDialog() || isShortcut(event) || event.isComposing || event.keyCode === COMPOSING)
      return;
    if (event.key === "Tab") clicked = null;
    const key = event.key?.toLowerCase();
    const isLetter = letters.test(key);
    if (key === "enter" || key === BLANK) {
      if (target.closest("a, button, select") && target !== clicked) return;
    } else if (!isLetter && key !== "backspace" && key !== "dead") return;
    if (target !== focusTarget) focusTarget.focus({ preventScroll: true });
    if (key === "dead") return;
    event.preventDefault();
    if (isLetter) type(event.key);
    else if (!(key === "enter" && event.repeat)) press(key);
  });
}
