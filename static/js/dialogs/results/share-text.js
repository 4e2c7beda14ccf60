/** @import { Result } from "../../rules/types.js" */

import { describeHintsUsed, describeRow, score } from "../../language/descriptions.js";
import { say } from "../../language/wording.js";
import { MODE_NAMES, SHARED_MODE_NAMES } from "../../statistics/mode-names.js";

/** @typedef {{siteName: string, link: string, colorBlind: boolean, dark: boolean, rtl?: boolean}} Style */

/** @type {(result: Result, siteName: string) => string} */
function title({ number, mode, set }, siteName) {
  const name = set && say("{title}, word {number}", { title: set.title, number: set.position });
  return `${siteName} ${name ?? number ?? SHARED_MODE_NAMES[mode] ?? MODE_NAMES[mode]}`;
}

/** @type {(...parts: string[]) => string} */
const paragraphs = (...parts) => parts.filter(Boolean).join("\n\n");

/**
 * @param {Result} result
 * @param {Style} style
 */
export function shareText(result, { siteName, link, colorBlind, dark, rtl }) {
  const squares = {
    g: colorBlind ? "🟧" : "🟩",
    y: colorBlind ? "🟦" : "🟨",
    x: dark ? "⬛" : "⬜",
  };
  const hints = result.hintsUsed ? ` (${describeHintsUsed(result.hintsUsed)})` : "";
  const heading = `${title(result, siteName)} ${score(result)}${result.hardMode ? "*" : ""}${hints}`;
  // Squares have no direction, so they take that of the right-to-left marks around them.
  const edge = rtl ? "\u200f" : "";
  const rows = (result.guesses ?? []).map(
    ({ colors }) => edge + colors.map((color) => squares[color]).join("") + edge,
  );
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
