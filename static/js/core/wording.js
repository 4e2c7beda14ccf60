/** @import { Color, Guess, Hint, Mode } from "./types.js" */

/**
 * Every sentence for a player passes through here whole, with its values named in braces.
 * @type {(sentence: string, values?: Record<string, string | number>) => string}
 */
export const say = (sentence, values = {}) =>
  sentence.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

/**
 * A letter whose capital is two letters, as that of ß is, stays as it is.
 * @type {(letter: string) => string}
 */
export const capital = (letter) =>
  letter.toUpperCase().length > 1 ? letter : letter.toUpperCase();

/** @type {Record<Mode, string>} */
export const MODE_NAMES = {
  daily: say("Daily"),
  archive: say("Archive"),
  practice: say("Practice"),
  challenge: say("Challenge"),
};

/** @type {Record<Color, string>} */
const COLOR_NAMES = { g: say("correct"), y: say("present"), x: say("absent") };

/** @type {(index: number) => string} */
export const ordinal = (index) => `${index + 1}${["st", "nd", "rd"][index] ?? "th"}`;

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

/**
 * What a screen reader says for a tile or a key.
 * @type {(letter: string, color?: Color) => string}
 */
export const describeLetter = (letter, color) =>
  color
    ? say("{letter}, {state}", { letter: capital(letter), state: COLOR_NAMES[color] })
    : capital(letter);

/** @type {(row: Guess, tryNo: number) => string} */
export function describeGuess({ guess, colors }, tryNo) {
  const tiles = colors.map((color, index) => `${capital(guess[index])} ${COLOR_NAMES[color]}`);
  return say("Guess {tryNo}, {guess}: {tiles}.", { tryNo, guess, tiles: tiles.join(", ") });
}

/** @type {(hint: Hint) => string} */
export const describeHint = ({ letter, position }) =>
  position === null
    ? say("The word contains {letter}.", { letter: capital(letter) })
    : say("The {nth} letter is {letter}.", { nth: ordinal(position), letter: capital(letter) });
