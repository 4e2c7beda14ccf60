// One attempt at a word: as tiles, for a screen reader, and as advice.
/** @import { Color } from "../rules/types.js" */
import { withFinalForms } from "../language/alphabet.js";
import { describeLetter } from "../language/descriptions.js";
import { say } from "../language/wording.js";
import { STATES } from "../rules/game.js";
import { el, icon } from "../ui/dom.js";

/** @typedef {{guess?: string, colors?: Color[], missing?: number[]}} Attempt */

const ARROW = "M12 20V5M6 11l6-6 6 6";

/** @type {Record<string, string>} */
export const MARK_NAMES = { " ": say("space"), "-": say("hyphen"), "'": say("apostrophe") };
/** @type {Record<Color, string>} */
// Translators: Spoken after a letter of a word that a pupil has tried to spell.
const VERDICTS = { g: say("correct"), y: say("in the wrong place"), x: say("wrong") };
// Translators: Spoken between two letters of a word that a pupil has tried to spell.
const GAP = say("something is missing");

/** @type {(key: string, color?: Color) => string} */
function describeKey(key, color) {
  const letter = MARK_NAMES[key] ?? describeLetter(key);
  return color ? say("{letter}, {state}", { letter, state: VERDICTS[color] }) : letter;
}

/**
 * Each letter and each gap, in order.
 * @template T
 * @param {Attempt} attempt
 * @param {(letter: string, color?: Color) => T} ofLetter
 * @param {() => T} ofGap
 */
function inOrder({ guess = "", colors, missing = [] }, ofLetter, ofGap) {
  const letters = colors ? withFinalForms(guess) : guess;
  const parts = [];
  for (let at = 0; at <= (colors ?? guess).length; at++) {
    if (missing.includes(at)) parts.push(ofGap());
    if (at < (colors ?? guess).length) parts.push(ofLetter(letters[at] ?? "", colors?.[at]));
  }
  return parts;
}

/**
 * Without `guess` it has colours alone, and without `colors` it is still being typed.
 * @param {Attempt} attempt
 */
export function spellingRow(attempt) {
  /** @type {(letter: string, color?: Color) => HTMLElement} */
  function tile(letter, color) {
    const label = letter ? describeKey(letter, color) : color && VERDICTS[color];
    const state = color ? STATES[color] : "typed";
    return el("div", { class: `tile ${state}`, role: "img", "aria-label": label }, letter);
  }
  const gap = () => el("div", { class: "gap", role: "img", "aria-label": GAP }, icon(ARROW));
  return el("div", { class: "row", translate: "no" }, ...inOrder(attempt, tile, gap));
}

/** @type {(attempt: Attempt) => string} */
export const describeAttempt = (attempt) =>
  `${inOrder(attempt, describeKey, () => GAP).join("; ")}.`;

/** @type {(text: string) => string} */
const withoutAccents = (text) => text.normalize("NFD").replace(/\p{Mn}/gu, "");

/**
 * What to mend, by the marks that the tiles have beside their colours.
 * @type {(attempt: Attempt, answer: string) => string}
 */
export function advise({ guess = "", colors = [], missing = [] }, answer) {
  if (withoutAccents(guess) === withoutAccents(answer)) return say("Nearly! Check the accents.");
  return [
    colors.includes("x") && say("A cross marks a wrong letter."),
    colors.includes("y") && say("Dots mark a letter in the wrong place."),
    missing.length > 0 && say("Something is missing at the arrow."),
  ]
    .filter(Boolean)
    .join(" ");
}
