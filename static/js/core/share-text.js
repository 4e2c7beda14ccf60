/** @import { Color, Mode, Result } from "./types.js" */

import { MODE_NAMES } from "./mode-names.js";
import { say, sayAs, sayCount } from "./wording.js";

/** @typedef {{siteName: string, link: string, colorBlind: boolean, dark: boolean}} Style */

/** @type {Partial<Record<Mode, string>>} */
const UNNUMBERED = {
  // Translators: After the game's name in a shared result, as in "Wordle practice 3/6".
  practice: sayAs("in a shared result", "practice"),
  challenge: sayAs("in a shared result", "challenge"),
};

/**
 * The address of a result's puzzle, from the home page.
 * @param {string} key
 * @param {Result} result
 */
export function puzzlePath(key, { date, wordId, mode, startedAt, set }) {
  if (set) return `set/${set.id}`;
  if (date) return `daily/${date}`;
  const token = mode === "challenge" ? key.split(":").slice(2).join(":") : startedAt.toString(36);
  return `challenge/${wordId}${token && `?t=${encodeURIComponent(token)}`}`;
}

/** @type {(count: number) => string} */
export const describeHintsUsed = (count) => sayCount("1 hint", "{count} hints", count);

/** @type {(result: Result) => string} */
export const score = ({ won, tries, maxTries }) => `${won ? tries : "X"}/${maxTries}`;

/** @type {(result: Result, siteName: string) => string} */
function title({ number, mode, set }, siteName) {
  const name = set && say("{title}, word {number}", { title: set.title, number: set.position });
  return `${siteName} ${name ?? number ?? UNNUMBERED[mode] ?? MODE_NAMES[mode]}`;
}

/** @type {(...parts: string[]) => string} */
const paragraphs = (...parts) => parts.filter(Boolean).join("\n\n");

/**
 * @param {Result} result
 * @param {Style} style
 */
export function shareText(result, { siteName, link, colorBlind, dark }) {
  const squares = {
    g: colorBlind ? "🟧" : "🟩",
    y: colorBlind ? "🟦" : "🟨",
    x: dark ? "⬛" : "⬜",
  };
  const hints = result.hintsUsed ? ` (${describeHintsUsed(result.hintsUsed)})` : "";
  const heading = `${title(result, siteName)} ${score(result)}${result.hardMode ? "*" : ""}${hints}`;
  const rows = (result.guesses ?? []).map(({ colors }) => colors.map((c) => squares[c]).join(""));
  return paragraphs(heading, rows.join("\n"), link);
}

/**
 * The same for a screen reader, which would name thirty squares one by one.
 * @param {Result} result
 * @param {Style} style
 */
export function shareWords(result, { siteName, link }) {
  const facts = [
    result.won
      ? say("solved in {tries} of {maxTries}", { tries: result.tries, maxTries: result.maxTries })
      : say("not solved"),
    result.hardMode && say("hard mode"),
    result.hintsUsed && describeHintsUsed(result.hintsUsed),
  ].filter(Boolean);
  const rows = (result.guesses ?? []).map(({ colors }, index) => describeRow(colors, index + 1));
  return paragraphs(`${title(result, siteName)}: ${facts.join(", ")}.`, rows.join("\n"), link);
}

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
