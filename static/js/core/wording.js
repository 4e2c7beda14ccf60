/** @import { Guess, Hint, Mode } from "./types.js" */
import { STATES } from "./game.js";

/** @type {Record<Mode, string>} */
export const MODE_NAMES = {
  daily: "Daily",
  archive: "Archive",
  practice: "Practice",
  challenge: "Challenge",
};

/** @type {(index: number) => string} */
export const ordinal = (index) => `${index + 1}${["st", "nd", "rd"][index] ?? "th"}`;

/** @type {(count: number, noun: string) => string} */
export const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

// Starting up Intl would cost a slow phone a quarter of a second, just as typing begins.
const MONTHS =
  "January February March April May June July August September October November December".split(
    " ",
  );

/** @type {(date: string) => string} */
const monthName = (date) => MONTHS[Number(date.slice(5, 7)) - 1];

/** @type {(date: string) => string} */
export const formatMonth = (date) => `${monthName(date)} ${date.slice(0, 4)}`;

/** @type {(date: string) => string} */
export const formatDate = (date) => `${Number(date.slice(8))} ${formatMonth(date)}`;

/** @type {(date: string) => string} */
export const formatShortDate = (date) => `${Number(date.slice(8))} ${monthName(date).slice(0, 3)}`;

/** @type {(row: Guess, tryNo: number) => string} */
export const describeGuess = ({ guess, colors }, tryNo) =>
  `Guess ${tryNo}, ${guess}: ${colors
    .map((color, index) => `${guess[index].toUpperCase()} ${STATES[color]}`)
    .join(", ")}.`;

/** @type {(hint: Hint) => string} */
export const describeHint = ({ letter, position }) =>
  position === null
    ? `The word contains ${letter.toUpperCase()}.`
    : `The ${ordinal(position)} letter is ${letter.toUpperCase()}.`;
