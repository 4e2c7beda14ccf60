/** @import { Color, Guess, Puzzle } from "../rules/types.js" */
import { tilesOf, tileText, withFinalForms } from "../language/alphabet.js";
import { describeLetter } from "../language/descriptions.js";
import { say } from "../language/wording.js";
import { BLANK, isOver, isWon, STATES } from "../rules/game.js";
import { describeShape, fit, hasMarks, partsOf, patternOf } from "../rules/shape.js";
import { byId, el } from "../ui/dom.js";
import { stagger } from "../ui/timing.js";

/** @type {(tile: Element, letter?: string, color?: Color) => void} */
function paint(tile, letter = "", color = undefined) {
  // Translators: Spoken for a tile: a gap left with the space bar, and a tile with nothing in it.
  const name = letter === BLANK ? say("blank") : describeLetter(letter, color) || say("empty");
  tile.className = `tile ${color ? STATES[color] : letter && "typed"}`.trim();
  tile.textContent = tileText(letter).replace(BLANK, "_");
  tile.setAttribute("aria-label", name);
}

/** @type {Record<string, {class: string, "aria-label"?: string}>} */
const CELLS = {
  _: { class: "tile" },
  " ": { class: "mark", "aria-label": say("space") },
  "-": { class: "mark hyphen", "aria-label": say("hyphen") },
  "'": { class: "mark apostrophe", "aria-label": say("apostrophe") },
};

/** @type {(pattern: string) => HTMLElement[]} */
const cells = (pattern) => [...pattern].map((each) => el("div", { role: "img", ...CELLS[each] }));

/** @type {(row: Element, letters: string, colors?: Guess["colors"]) => void} */
function paintRow(row, letters, colors) {
  // A winning row is as the curator wrote it, and a loan word may end with no final form.
  const isWinning = colors?.every((color) => color === "g");
  row.querySelectorAll(".tile").forEach((tile, index) => {
    const letter = letters[index];
    const isLast = !isWinning && !tile.nextElementSibling?.matches(".tile");
    paint(tile, letter && isLast ? withFinalForms(letter) : letter, colors?.[index]);
  });
}

/**
 * Gives a winning row the accents of the word as it is written.
 * @type {(guesses: Guess[], display?: string) => Guess[]}
 */
export function withAccents(guesses, display = "") {
  const [guess, last] = [tilesOf(display).join(""), guesses.at(-1)];
  return isWon(guesses) && guess.length === last?.guess.length
    ? [...guesses.slice(0, -1), { ...last, guess }]
    : guesses;
}

/** @type {(guess: Guess, pattern?: string) => HTMLElement} */
export function scoredRow({ guess, colors }, pattern = "_".repeat(guess.length)) {
  const row = el("div", { class: "row", translate: "no" }, ...cells(pattern));
  paintRow(row, guess, colors);
  return row;
}

/** @type {(puzzle: Puzzle, number: number) => HTMLElement} */
function emptyRow(puzzle, number) {
  const parts = partsOf(patternOf(puzzle)).map(cells);
  const row = el(
    "div",
    { class: "row", translate: "no", role: "group", "aria-label": say("Row {number}", { number }) },
    ...(parts.length > 1 ? parts.map((part) => el("div", { class: "part" }, ...part)) : parts[0]),
  );
  row.querySelectorAll("div.tile").forEach((tile, place) => {
    const { style } = /** @type {HTMLElement} */ (tile);
    style.setProperty("--delay", `${place * stagger(puzzle.length)}ms`);
  });
  return row;
}

/**
 * @param {HTMLElement} board
 * @param {Puzzle} puzzle
 */
export function createBoard(board, puzzle) {
  const box = /** @type {HTMLElement} */ (board.parentElement);
  const rows = Array.from({ length: puzzle.maxTries }, (_, index) => emptyRow(puzzle, index + 1));
  board.style.cssText = `--length:${puzzle.length};--tries:${puzzle.maxTries}`;
  board.className = "board";
  board.replaceChildren(...rows);
  byId("shape").textContent = describeShape(puzzle);
  let active = rows[0];

  /** Scrolls the box alone, and never a page that has the game inside it. */
  function showActive() {
    if (!box.classList.contains("scrolls")) return;
    const { offsetTop, offsetHeight } = active;
    const foot = offsetTop + offsetHeight * 1.4 - box.clientHeight;
    box.scrollTop = Math.min(Math.max(0, offsetTop), foot);
  }

  const sizer = new ResizeObserver(([{ contentRect }]) => {
    if (!active.isConnected) return sizer.disconnect();
    const { across, down, columns, wraps, scrolls } = fit(puzzle, contentRect);
    for (const [name, value] of Object.entries({
      across: `${across}px`,
      down: `${down}px`,
      columns,
    })) {
      board.style.setProperty(`--${name}`, String(value));
    }
    board.classList.toggle("fitted", hasMarks(puzzle) || across < down || scrolls);
    board.classList.toggle("narrow", across < down);
    board.classList.toggle("wraps", wraps);
    box.classList.toggle("scrolls", scrolls);
    // The arrow keys scroll what has the focus.
    board.tabIndex = scrolls ? 0 : -1;
    showActive();
  });
  sizer.observe(box);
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
      active = rows[guesses.length - Number(isOver(guesses, puzzle))] ?? active;
      showActive();
    },
    /** @param {Guess[]} guesses The last of them flips. */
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
