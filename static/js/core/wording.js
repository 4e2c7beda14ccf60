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

/**
 * A date string parses as midnight in UTC, so only UTC shows it as the same day everywhere.
 * @type {(date: string, parts?: Intl.DateTimeFormatOptions) => string}
 */
export const formatDate = (date, parts = { dateStyle: "long" }) =>
  new Date(date).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });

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
