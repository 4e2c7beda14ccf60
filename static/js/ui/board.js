/** @import { Color, Guess, Puzzle } from "../core/types.js" */
import { BLANK, isWon, STATES } from "../core/game.js";
import { describeLetter, say } from "../core/wording.js";
import { el } from "./dom.js";

/** Milliseconds between one tile's turn and the next, so that any row takes a second. */
export const stagger = (/** @type {number} */ length) => 600 / (length - 1);

/** @type {(tile: Element, letter?: string, color?: Color) => void} */
function paint(tile, letter = "", color = undefined) {
  const name = letter === BLANK ? say("blank") : describeLetter(letter, color) || say("empty");
  tile.className = `tile ${color ? STATES[color] : letter && "typed"}`.trim();
  tile.textContent = letter.replace(BLANK, "_");
  tile.setAttribute("aria-label", name);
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
    paint(tile, letters[index], colors?.[index]);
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
    row.setAttribute("aria-label", say("Row {number}", { number: index + 1 }));
    row.querySelectorAll("div").forEach((tile, place) => {
      tile.style.setProperty("--delay", `${place * stagger(length)}ms`);
    });
    return row;
  });
  board.style.setProperty("--length", String(length));
  board.style.setProperty("--tries", String(maxTries));
  board.replaceChildren(...rows);
  // The stylesheet sizes the tiles, but without container units it cannot size their letters.
  const sizer = new ResizeObserver(([{ target, contentRect }]) => {
    if (target.isConnected) board.style.setProperty("--tile", `${contentRect.width / length}px`);
    else sizer.disconnect();
  });
  sizer.observe(rows[0]);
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
