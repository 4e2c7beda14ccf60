// What the coach says about a game.
import { formatNumber, say, sayCount } from "../../language/wording.js";

/**
 * @typedef {object} Turn
 * @property {string} guess
 * @property {number} before
 * @property {number} after
 * @property {number} skill
 * @property {number} luck
 * @property {string} botGuess
 * @property {boolean} fits The guess agreed with the colours and hints so far.
 * @property {boolean} possible The guess was one of the words left.
 */

/**
 * @typedef {object} Analysis
 * @property {number | null} skill
 * @property {number | null} luck
 * @property {number} botTries
 * @property {Turn[]} turns
 * @property {"targets" | "dictionary"} pool The words that could be the answer.
 */

/** @typedef {{won: boolean, maxTries: number}} Outcome */

const TOP_MARK = 99;
const STRONG = 85;
const FAIR = 65;
const LUCKY = 70;
const UNLUCKY = 30;

/**
 * A bar's length, from 0 to 1. The scale is logarithmic, or all but the first would be slivers.
 * @type {(count: number, total: number) => number}
 */
export const barShare = (count, total) => Math.log1p(count) / Math.log1p(total);

/** @type {(analysis: Analysis, outcome: Outcome) => string} */
export function describeGame({ botTries, turns }, { won, maxTries }) {
  const played = turns.length;
  if (botTries > maxTries) {
    return won ? say("You solved a word that beats the bot.") : say("This word beats the bot too.");
  }
  if (!won) {
    return sayCount(
      "The bot solves this word in 1 try.",
      "The bot solves this word in {count} tries.",
      botTries,
    );
  }
  if (played > botTries) {
    return sayCount(
      "You took 1 try, and the bot takes {botTries}.",
      "You took {count} tries, and the bot takes {botTries}.",
      played,
      { botTries },
    );
  }
  if (played < botTries) {
    return sayCount(
      "You beat the bot: 1 try to its {botTries}.",
      "You beat the bot: {count} tries to its {botTries}.",
      played,
      { botTries },
    );
  }
  return sayCount(
    "You matched the bot, with 1 try each.",
    "You matched the bot, with {count} tries each.",
    played,
  );
}

/**
 * One plain sentence about a row.
 * @type {(turns: Turn[], index: number, outcome: Outcome) => string}
 */
export function describeTurn(turns, index, { won, maxTries }) {
  const turn = turns[index];
  const { guess, before, after, fits, possible } = turn;
  if (won && index === turns.length - 1) return describeWin(before);
  if (turns.slice(0, index).some((earlier) => earlier.guess === guess)) {
    return say("You had already played this word, so it told you nothing new.");
  }
  if (possible && before === 2) return say("A coin toss between two words, and you lost it.");
  if (index === maxTries - 1 && possible) {
    return sayCount(
      "One try for 1 word: the odds were against you.",
      "One try for {count} words: the odds were against you.",
      before,
    );
  }
  if (before === 1 || index === maxTries - 1) {
    return fits
      ? say("This fitted your clues, but it is not among the possible answers.")
      : say("Only the answer would do here, and your clues had ruled this word out.");
  }
  if (after === before) {
    return fits
      ? say("This ruled out none of the words left.")
      : say("This could not have been the answer, and it ruled nothing out.");
  }
  if (fits) return `${describeChoice(turn, index === 0)} ${describeColors(turn)}`;
  return turn.skill >= STRONG
    ? say("This could not have been the answer, but it was a good test of the words left.")
    : say("This could not have been the answer, and other guesses promised more.");
}

/** @type {(before: number) => string} */
function describeWin(before) {
  if (before === 1) return say("Only one word was left, and you found it.");
  if (before === 2) return say("A coin toss between two words, and you won it.");
  return sayCount(
    "You picked the answer out of 1 word.",
    "You picked the answer out of {count} words.",
    before,
  );
}

/** @type {(turn: Turn, isOpener: boolean) => string} */
function describeChoice({ guess, botGuess, skill }, isOpener) {
  if (guess === botGuess)
    // Translators: The player chose just what the bot would. An opener is a first guess.
    return isOpener ? say("The bot’s own opener.") : say("The bot’s own guess.");
  if (skill === TOP_MARK) {
    return isOpener ? say("As good as the bot’s opener.") : say("As good as the bot’s guess.");
  }
  if (skill >= STRONG) return isOpener ? say("A strong opener.") : say("A strong guess.");
  if (skill >= FAIR) return isOpener ? say("A fair opener.") : say("A fair guess.");
  return isOpener ? say("A weak opener.") : say("A weak guess.");
}

/** @type {(turn: Turn) => string} */
function describeColors({ before, after, luck }) {
  if (luck >= LUCKY) return say("The colours were kind.");
  if (luck <= UNLUCKY) return say("The colours were unkind.");
  return sayCount("It cut 1 word to {after}.", "It cut {count} words to {after}.", before, {
    after: formatNumber(after),
  });
}
