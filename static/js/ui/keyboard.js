/** @import { Config, Guess } from "../core/types.js" */
import { letterColors, STATES } from "../core/game.js";
import { describeLetter, say } from "../core/wording.js";
import { stagger } from "./board.js";
import { el, icon } from "./dom.js";

/** @type {Record<string, string>} */
const LAYOUTS = {
  qwerty: "qwertyuiop asdfghjkl zxcvbnm",
  azerty: "azertyuiop qsdfghjklm wxcvbn",
  qwertz: "qwertzuiop asdfghjkl yxcvbnm",
  alphabetical: "abcdefghij klmnopqrs tuvwxyz",
};
const BACKSPACE = "M9 5h12v14H9l-7-7zM12 9l6 6M18 9l-6 6";

/** @type {(rows: string[]) => string} */
const sortLetters = (rows) => [...rows.join("")].sort().join("");

/**
 * @param {HTMLElement} keyboard
 * @param {Pick<Config, "alphabet" | "keyboard">} config
 * @param {(key: string) => void} press
 */
export function createKeyboard(keyboard, { alphabet, keyboard: usualRows }, press) {
  /** @type {(key: string, face: Node | string, label?: string) => HTMLElement} */
  const createKey = (key, face, label) =>
    el(
      "button",
      { class: "keyboard-key", "data-key": key, "aria-label": label, onclick: () => press(key) },
      face,
    );
  const keys = new Map([...alphabet].map((letter) => [letter, createKey(letter, letter)]));
  const enter = createKey("enter", say("Enter"), say("Enter"));
  const backspace = createKey("backspace", icon(BACKSPACE), say("Backspace"));
  /** @type {string | undefined} */
  let arranged;

  /** @param {string} layout Ignored unless it has just this alphabet's letters. */
  function arrange(layout) {
    arranged = layout;
    const chosen = Object.hasOwn(LAYOUTS, layout) ? LAYOUTS[layout].split(" ") : [];
    const letters = sortLetters(chosen) === sortLetters(usualRows) ? chosen : usualRows;
    const rows = letters.map((row) =>
      el("div", { class: "keyboard-row" }, ...[...row].map((letter) => keys.get(letter))),
    );
    rows.at(-1)?.prepend(enter);
    rows.at(-1)?.append(backspace);
    // Enter and Backspace together need the room of three letters.
    const widths = letters.map((row, index) => row.length + (index === rows.length - 1 ? 3 : 0));
    keyboard.style.setProperty("--columns", String(Math.max(...widths)));
    keyboard.replaceChildren(...rows);
  }

  return {
    /** @type {(guesses: Guess[], layout?: string) => void} */
    draw(guesses, layout = "") {
      if (layout !== arranged) arrange(layout);
      const colors = letterColors(guesses);
      for (const [key, button] of keys) {
        const state = STATES[colors[key]];
        for (const name of Object.values(STATES)) button.classList.toggle(name, name === state);
        if (!state) button.classList.remove("revealed");
        button.setAttribute("aria-label", describeLetter(key, colors[key]));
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
