/** @import { Guess } from "../core/types.js" */
import { BLANK, letterColors, STATES } from "../core/game.js";
import { stagger } from "./board.js";
import { el, icon, openDialog } from "./dom.js";

/** @type {Record<string, string>} */
const LAYOUTS = {
  qwerty: "qwertyuiop asdfghjkl zxcvbnm",
  azerty: "azertyuiop qsdfghjklm wxcvbn",
  qwertz: "qwertzuiop asdfghjkl yxcvbnm",
  alphabetical: "abcdefghij klmnopqrs tuvwxyz",
};
const BACKSPACE = "M9 5h12v14H9l-7-7zM12 9l6 6M18 9l-6 6";

/**
 * @param {HTMLElement} keyboard
 * @param {(key: string) => void} press
 */
export function createKeyboard(keyboard, press) {
  /** @type {Map<string, HTMLElement>} */
  const keys = new Map();
  for (const key of [..."abcdefghijklmnopqrstuvwxyz", "enter", "backspace"]) {
    const label = key[0].toUpperCase() + key.slice(1);
    const attributes = { class: "keyboard-key", "data-key": key, "aria-label": label };
    const face = key === "backspace" ? icon(BACKSPACE) : key;
    keys.set(key, el("button", { ...attributes, type: "button", onclick: () => press(key) }, face));
  }
  let arranged = "";

  return {
    /** @type {(guesses: Guess[], layout?: string) => void} */
    draw(guesses, layout = "") {
      const order = Object.hasOwn(LAYOUTS, layout) ? LAYOUTS[layout] : LAYOUTS.qwerty;
      if (order !== arranged) {
        arranged = order;
        const [top, middle, bottom] = order.split(" ");
        const rows = [[...top], [...middle], ["enter", ...bottom, "backspace"]].map((row) =>
          el("div", { class: "keyboard-row" }, ...row.map((key) => keys.get(key))),
        );
        keyboard.replaceChildren(...rows);
      }
      const colors = letterColors(guesses);
      for (const [key, button] of keys) {
        if (key.length > 1) continue;
        const state = STATES[colors[key]];
        for (const name of Object.values(STATES)) button.classList.toggle(name, name === state);
        if (!state) button.classList.remove("revealed");
        button.setAttribute("aria-label", key.toUpperCase() + (state ? `, ${state}` : ""));
      }
    },
    /** @param {Guess[]} guesses Keys change as the last one's tiles turn. */
    reveal(guesses) {
      const { guess } = guesses[guesses.length - 1];
      const known = letterColors(guesses.slice(0, -1));
      const now = letterColors(guesses);
      for (const letter of guess) {
        if (known[letter] === now[letter]) continue;
        const key = keys.get(letter);
        key?.style.setProperty("--delay", `${guess.indexOf(letter) * stagger(guess.length)}ms`);
        key?.classList.add("revealed");
      }
    },
  };
}

/**
 * Types from a real keyboard, leaving shortcuts and the page's own controls alone.
 * @param {HTMLElement} board Takes the focus when typing starts.
 * @param {(key: string) => void} press
 */
export function listenToKeys(board, press) {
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
    } else if (!/^([a-z]|backspace)$/.test(key)) {
      return;
    }
    event.preventDefault();
    if (target !== board) board.focus({ preventScroll: true });
    if (!(key === "enter" && event.repeat)) press(key);
  });
}
