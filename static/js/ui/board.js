/** @import { Guess, Puzzle } from "../core/types.js" */
import { BLANK, isWon, STATES } from "../core/game.js";
import { el } from "./dom.js";

/** Milliseconds between one tile's turn and the next, so that any row takes a second. */
export const stagger = (/** @type {number} */ length) => 600 / (length - 1);

/** @type {(tile: Element, letter?: string, state?: string) => void} */
function paint(tile, letter = "", state = letter && "typed") {
  const name = letter === BLANK ? "blank" : letter.toUpperCase() || "empty";
  tile.className = `tile ${state}`.trim();
  tile.textContent = letter.replace(BLANK, "_");
  tile.setAttribute("aria-label", state && state !== "typed" ? `${name}, ${state}` : name);
}

/** @type {(length: number) => HTMLElement} */
const emptyRow = (length) =>
  el(
    "div",
    { class: "row", translate: "no" },
    ...Array.from({ length }, () => el("div", { role: "img" })),
  );

/** @type {(row: Element, letters: string, colors?: Guess["colors"]) => void} */
function paintRow(row, letters, colors) {
  [...row.children].forEach((tile, index) => {
    paint(tile, letters[index], colors && STATES[colors[index]]);
  });
}

/** @param {Guess} guess */
export function scoredRow({ guess, colors }) {
  const row = emptyRow(guess.length);
  paintRow(row, guess, colors);
  return row;
}

/**
 * @param {HTMLElement} board
 * @param {Puzzle} puzzle
 */
export function createBoard(board, { length, maxTries }) {
  const rows = Array.from({ length: maxTries }, (_, index) => {
    const row = emptyRow(length);
    row.setAttribute("role", "group");
    row.setAttribute("aria-label", `Row ${index + 1}`);
    row.querySelectorAll("div").forEach((tile, place) => {
      tile.style.setProperty("--delay", `${place * stagger(length)}ms`);
    });
    return row;
  });
  board.style.setProperty("--length", String(length));
  board.style.setProperty("--tries", String(maxTries));
  board.replaceChildren(...rows);
  /** @type {string[]} What each row shows, so that a keystroke repaints only one. */
  const painted = [];

  return {
    /** @type {(guesses: Guess[], draft: string, pending: boolean) => void} */
    draw(guesses, draft, pending) {
      rows.forEach((row, index) => {
        const current = index === guesses.length;
        const { guess = current ? draft : "", colors } = guesses[index] ?? {};
        if (painted[index] !== guess + colors) paintRow(row, guess, colors);
        painted[index] = guess + colors;
        row.classList.toggle("pending", current && pending);
        row.setAttribute("aria-busy", String(current && pending));
      });
    },
    /** @param {Guess[]} guesses The last of them turns over. */
    reveal(guesses) {
      rows[guesses.length - 1].className = `row revealed${isWon(guesses) ? " won" : ""}`;
    },
    /** @param {number} index */
    shake(index) {
      const row = rows[index];
      row?.classList.remove("refused");
      // Reading the layout makes the animation start again.
      if (row?.offsetWidth) row.classList.add("refused");
    },
  };
}
