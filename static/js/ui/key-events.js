import { BLANK } from "../core/game.js";
import { capital, say } from "../core/wording.js";
import { openDialog } from "./dom.js";

const DOUBLE_TAP = { milliseconds: 450, pixels: 24 };

/**
 * Types from a real keyboard, leaving shortcuts and the page's own controls alone.
 * @param {HTMLElement} board Takes the focus when typing starts.
 * @param {string} alphabet
 * @param {(key: string) => void} press
 * @param {(message: string) => unknown} tell
 */
export function listenToKeys(board, alphabet, press, tell) {
  const typed = new Set([...alphabet, "backspace"]);
  // A click leaves the focus on a button, but the next Enter is meant for the game.
  /** @type {EventTarget | null | undefined} */
  let clicked;
  addEventListener("pointerdown", (event) => {
    if (!openDialog()) clicked = /** @type {Element} */ (event.target).closest("a, button");
  });

  addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (openDialog() || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    if (event.key === "Tab") clicked = null;
    const key = event.key?.toLowerCase();
    if (key === "enter" || key === BLANK) {
      if (target.closest("a, button, select") && target !== clicked) return;
    } else if (!typed.has(key)) {
      if (/^\p{L}$/u.test(event.key)) {
        tell(say("{letter} is not one of this game's letters", { letter: capital(event.key) }));
      }
      return;
    }
    event.preventDefault();
    if (target !== board) board.focus({ preventScroll: true });
    if (!(key === "enter" && event.repeat)) press(key);
  });
}

/**
 * The first tap of a double tap closes a dialog, and the second would land on the key beneath.
 * @param {HTMLElement} keyboard
 * @param {boolean} openedByTap Whether a tap on the page before, at a place unknown, led here.
 */
export function ignoreSecondTaps(keyboard, openedByTap) {
  /** @type {MouseEvent | undefined} */
  let first;

  /** @type {(tap: MouseEvent) => boolean} */
  const isSecond = ({ timeStamp, x, y }) =>
    first
      ? timeStamp - first.timeStamp < DOUBLE_TAP.milliseconds &&
        Math.hypot(x - first.x, y - first.y) < DOUBLE_TAP.pixels
      : // An event's time counts from the tap that left the page before.
        openedByTap && timeStamp < DOUBLE_TAP.milliseconds;

  /** @param {MouseEvent} tap */
  function watch(tap) {
    // A click made by the Enter key has no count.
    if (!tap.detail) return;
    if (openDialog()) first = tap;
    else if (keyboard.contains(/** @type {Node} */ (tap.target)) && isSecond(tap)) {
      tap.stopPropagation();
    }
  }

  addEventListener("click", watch, { capture: true });
}
