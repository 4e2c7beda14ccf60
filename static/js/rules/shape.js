// A puzzle's shape: its tiles, and the marks among them that are drawn but never typed.
/** @import { Puzzle } from "./types.js" */
import { say } from "../language/wording.js";

/** @type {Record<string, number>} In tiles. board.css draws them so. */
const WIDTHS = { _: 1, " ": 0.5, "-": 0.5, "'": 0.3 };
// In pixels. A row is never lower than this, so the board scrolls instead.
const LOWEST_TILE = 28;
// Narrower than this, a phrase takes another line even if the board must then scroll.
const NARROWEST_TILE = 22;
// Between guesses that take several lines each, in tiles.
const RULE = 0.4;

/** @type {(puzzle: Pick<Puzzle, "length" | "pattern">) => string} */
export const patternOf = ({ pattern, length }) => pattern ?? "_".repeat(length);

/** @type {(puzzle: Puzzle) => boolean} */
export const hasMarks = (puzzle) => patternOf(puzzle).length > puzzle.length;

/**
 * Whether the board draws a space after so many letters.
 * @type {(puzzle: Puzzle, letters: number) => boolean}
 */
export const hasSpaceAfter = (puzzle, letters) =>
  patternOf(puzzle).split("_")[letters]?.includes(" ") ?? false;

/**
 * The parts that stay on one line, each with the space or hyphen that ends it.
 * @type {(pattern: string) => string[]}
 */
export const partsOf = (pattern) => pattern.match(/[^ -]+[ -]*/g) ?? [];

/** @type {(pattern: string) => number} */
const widthOf = (pattern) => [...pattern].reduce((sum, each) => sum + WIDTHS[each], 0);

/**
 * The width of each line, as a browser wraps the parts.
 * @type {(pattern: string, room: number) => number[]}
 */
function wrap(pattern, room) {
  const widths = partsOf(pattern).map(widthOf);
  const limit = Math.max(room, ...widths);
  const lines = [0];
  for (const width of widths) {
    if (lines[lines.length - 1] + width > limit) lines.push(0);
    lines[lines.length - 1] += width;
  }
  return lines;
}

/** @typedef {{across: number, down: number, columns: number, wraps: boolean, scrolls: boolean}} Fit */
/** @typedef {{width: number, height: number}} Box */

/** @type {(lines: number[], tries: number, box: Box) => Fit} */
function fitLines(lines, tries, { width, height }) {
  const [columns, wraps] = [Math.max(...lines), lines.length > 1];
  const rows = tries * (lines.length + (wraps ? RULE : 0));
  const down = Math.max(LOWEST_TILE, Math.min(width / columns, height / rows));
  const across = Math.min(down, width / columns);
  return { across, down, columns, wraps, scrolls: down * rows > height + 0.5 };
}

/**
 * How a board fits a box. Tiles are square if they can be, and else taller than wide.
 * @type {(puzzle: Puzzle, box: Box) => Fit}
 */
export function fit(puzzle, box) {
  const pattern = patternOf(puzzle);
  const whole = fitLines([widthOf(pattern)], puzzle.maxTries, box);
  if (whole.across >= LOWEST_TILE) return whole;
  const wrapped = fitLines(wrap(pattern, box.width / LOWEST_TILE), puzzle.maxTries, box);
  return wrapped.scrolls && whole.across >= NARROWEST_TILE ? whole : wrapped;
}

/** @type {(count: number) => string} */
const inWords = (count) =>
  // Translators: For a screen reader. Keep fifteen, with single spaces. Digits will do.
  say(
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen",
  ).split(" ")[count - 1] ?? String(count);

/**
 * What a screen reader says of the empty board.
 * @param {Puzzle} puzzle
 */
export function describeShape(puzzle) {
  const pattern = patternOf(puzzle);
  /** @param {string} text */
  const tiles = (text) => text.split("_").length - 1;
  const words = pattern.split(" ").map((word) => inWords(tiles(word)));
  const [first, last] = [words.slice(0, -1).join(", "), words[words.length - 1]];
  const count = inWords(words.length);
  const marks = [...pattern].map((mark, index) => {
    const number = tiles(pattern.slice(0, index));
    if (mark === "-") return say("A hyphen follows letter {number}.", { number });
    if (mark !== "'") return "";
    return number
      ? say("An apostrophe follows letter {number}.", { number })
      : say("It starts with an apostrophe.");
  });
  const size = first
    ? // Translators: As in "Find two words, three and three letters." `first` may be a list.
      say("Find {count} words, {first} and {last} letters.", { count, first, last })
    : // Translators: `last` is from three to fifteen. "Letters in the word: {last}" will do.
      say("Find one word, {last} letters.", { last });
  return [size, ...marks].filter(Boolean).join(" ");
}

/**
 * Letters with a pattern's marks put in: "iceage" becomes "ice age".
 * @type {(letters: string, pattern?: string) => string}
 */
export function withMarks(letters, pattern) {
  const rest = [...letters];
  return pattern?.replace(/_/g, () => rest.shift() ?? "") ?? letters;
}
