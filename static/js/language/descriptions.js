// Tiles, rows, hints and scores in words.
/** @import { Color, Guess, Hint, Result } from "../rules/types.js" */
import { capital } from "./alphabet.js";
import { ordinal, say, sayCount } from "./wording.js";

/** @type {Record<Color, string>} */
// Translators: Spoken after a letter: in its place, elsewhere in the word, and not in it.
const COLOR_NAMES = { g: say("correct"), y: say("present"), x: say("absent") };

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
  // Translators: Spoken. {tiles} is a list such as "C correct, R absent".
  return say("Guess {tryNo}, {guess}: {tiles}.", { tryNo, guess, tiles: tiles.join(", ") });
}

/** @type {(hint: Hint) => string} */
export const describeHint = ({ letter, position }) =>
  position === null
    ? say("The word contains {letter}.", { letter: capital(letter) })
    : say("The {nth} letter is {letter}.", { nth: ordinal(position), letter: capital(letter) });

/** @type {(colors: Color[], tryNo: number) => string} */
export function describeRow(colors, tryNo) {
  const [correct, present] = ["g", "y"].map((one) => colors.filter((c) => c === one).length);
  if (correct === colors.length) return say("Guess {tryNo}: all correct.", { tryNo });
  if (correct && present)
    return say("Guess {tryNo}: {correct} correct, {present} in the wrong place.", {
      tryNo,
      correct,
      present,
    });
  // Translators: These count letters, 1 to 15. Word them to suit any number.
  if (correct) return say("Guess {tryNo}: {correct} correct.", { tryNo, correct });
  if (present) return say("Guess {tryNo}: {present} in the wrong place.", { tryNo, present });
  return say("Guess {tryNo}: no letters found.", { tryNo });
}

/** @type {(count: number) => string} */
export const describeHintsUsed = (count) => sayCount("1 hint", "{count} hints", count);

/** @type {(result: Result) => string} */
export const score = ({ won, tries, maxTries }) => `${won ? tries : "X"}/${maxTries}`;
