/** @import { Config, Guess } from "../rules/types.js" */
import { tileText } from "../language/alphabet.js";
import { describeLetter } from "../language/descriptions.js";
import { say } from "../language/wording.js";
import { letterColors, STATES } from "../rules/game.js";
import { el, icon } from "../ui/dom.js";
import { stagger } from "../ui/timing.js";

// Enter and Backspace together need the room of this many letters.
const CONTROLS = 3;
export const MOST_COLUMNS = 13;
const BACKSPACE = "M9 5h12v14H9l-7-7zM12 9l6 6M18 9l-6 6";

/** @type {(rows: string[]) => number[]} In letters. The last row also has Enter and Backspace. */
export const rowWidths = (rows) =>
  rows.map((row, index) => row.length + (index === rows.length - 1 ? CONTROLS : 0));

/**
 * @param {HTMLElement} keyboard
 * @param {Pick<Config, "alphabet" | "layouts">} config
 * @param {(key: string) => void} press
 */
export function createScreenKeyboard(keyboard, { alphabet, layouts }, press) {
  /** @type {(key: string, shown: Node | string, label?: string) => HTMLElement} */
  const createKey = (key, shown, label) =>
    el(
      "button",
      { class: "keyboard-key", "data-key": key, "aria-label": label, onclick: () => press(key) },
      shown,
    );
  const keys = new Map(
    [...alphabet].map((letter) => [letter, createKey(letter, tileText(letter))]),
  );
  // Translators: The key that sends a guess. It has room for six letters.
  const send = say("Enter");
  const enter = createKey("enter", send, send);
  const backspace = createKey("backspace", icon(BACKSPACE), say("Backspace"));
  /** @type {string | undefined} */
  let arranged;

  /** @param {string} layout If this alphabet lacks it, its first layout is used. */
  function arrange(layout) {
    arranged = layout;
    const letters = [
      ...(Object.hasOwn(layouts, layout) ? layouts[layout] : Object.values(layouts)[0]),
    ];
    if (letters[letters.length - 1].length + CONTROLS > MOST_COLUMNS) letters.push("");
    const rows = letters.map((row) =>
      el("div", { class: "keyboard-row" }, ...[...row].map((letter) => keys.get(letter))),
    );
    rows.at(-1)?.prepend(enter);
    rows.at(-1)?.append(backspace);
    keyboard.style.setProperty("--columns", String(Math.max(...rowWidths(letters))));
    keyboard.style.setProperty("--rows", String(rows.length));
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
    /** @param {Guess[]} guesses Keys change as the last one's tiles flip. */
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
