/** @import { Color, Result } from "./types.js" */
import { plural } from "./wording.js";

/** @typedef {{siteName: string, link: string, colorBlind: boolean, dark: boolean}} Style */

/**
 * The address of a result's puzzle, from the home page.
 * @param {string} key
 * @param {Result} result
 */
export function puzzlePath(key, { date, wordId, mode, startedAt }) {
  if (date) return `daily/${date}`;
  const token = mode === "challenge" ? key.split(":").slice(2).join(":") : startedAt.toString(36);
  return `challenge/${wordId}${token && `?t=${encodeURIComponent(token)}`}`;
}

/** @type {(result: Result, siteName: string) => string} */
const title = (result, siteName) => `${siteName} ${result.number ?? result.mode}`;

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
  const score = `${result.won ? result.tries : "X"}/${result.maxTries}${result.hardMode ? "*" : ""}`;
  const hints = result.hintsUsed ? ` (${plural(result.hintsUsed, "hint")})` : "";
  const rows = (result.guesses ?? []).map(({ colors }) => colors.map((c) => squares[c]).join(""));
  return paragraphs(`${title(result, siteName)} ${score}${hints}`, rows.join("\n"), link);
}

/**
 * The same for a screen reader, which would name thirty squares one by one.
 * @param {Result} result
 * @param {Style} style
 */
export function shareWords(result, { siteName, link }) {
  const outcome = [
    result.won ? `solved in ${result.tries} of ${result.maxTries}` : "not solved",
    result.hardMode && "hard mode",
    result.hintsUsed && plural(result.hintsUsed, "hint"),
  ].filter(Boolean);
  const rows = (result.guesses ?? []).map(
    ({ colors }, index) => `Guess ${index + 1}: ${describeColors(colors)}.`,
  );
  return paragraphs(`${title(result, siteName)}: ${outcome.join(", ")}.`, rows.join("\n"), link);
}

/** @param {Color[]} colors */
function describeColors(colors) {
  /** @param {Color} wanted */
  const count = (wanted) => colors.filter((color) => color === wanted).length;
  if (count("g") === colors.length) return "all correct";
  const parts = [
    count("g") && `${count("g")} correct`,
    count("y") && `${count("y")} in the wrong place`,
  ];
  return parts.filter(Boolean).join(", ") || "no letters found";
}
