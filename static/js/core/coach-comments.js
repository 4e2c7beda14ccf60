// What the coach says about a game.

/**
 * @typedef {object} Turn
 * @property {string} guess
 * @property {number} before
 * @property {number} after
 * @property {number} skill
 * @property {number} luck
 * @property {string} botGuess
 * @property {boolean} fits The guess agreed with the colours of every earlier row.
 * @property {boolean} possible The guess was one of the words left.
 */

/** @typedef {{skill: number | null, luck: number | null, botTries: number, turns: Turn[]}} Analysis */
/** @typedef {{won: boolean, maxTries: number}} Outcome */

const TOP_MARK = 99;
const STRONG = 85;
const FAIR = 65;
const LUCKY = 70;
const UNLUCKY = 30;

/** @type {(count: number) => string} */
export const figure = (count) => count.toLocaleString("en-GB");

/** @type {(count: number) => string} */
const words = (count) => `${figure(count)} ${count === 1 ? "word" : "words"}`;

/** @type {(count: number) => string} */
const tries = (count) => `${count} ${count === 1 ? "try" : "tries"}`;

/**
 * A bar's length, from 0 to 1. The scale is logarithmic, or all but the first would be slivers.
 * @type {(count: number, total: number) => number}
 */
export const barShare = (count, total) => Math.log1p(count) / Math.log1p(total);

/** @type {(analysis: Analysis, outcome: Outcome) => string} */
export function describeGame({ botTries, turns }, { won, maxTries }) {
  const played = turns.length;
  if (botTries > maxTries) {
    return won ? "You solved a word that beats the bot." : "This word beats the bot too.";
  }
  if (!won) return `The bot solves this word in ${tries(botTries)}.`;
  if (played === botTries) return `You matched the bot, with ${tries(played)} each.`;
  return played < botTries
    ? `You beat the bot: ${tries(played)} to its ${botTries}.`
    : `You took ${tries(played)}, and the bot takes ${botTries}.`;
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
    return "You had already played this word, so it told you nothing new.";
  }
  if (possible && before === 2) return "A coin toss between two words, and you lost it.";
  if (index === maxTries - 1 && possible) {
    return `One try for ${words(before)}: the odds were against you.`;
  }
  if (before === 1 || index === maxTries - 1) {
    return fits
      ? "This fitted your clues, but it is not on the list of answers."
      : "Only the answer would do here, and your clues had ruled this word out.";
  }
  if (after === before) {
    return fits
      ? "This ruled out none of the words left."
      : "This could not have been the answer, and it ruled nothing out.";
  }
  if (fits) return describeChoice(turn, index === 0 ? "opener" : "guess");
  return turn.skill >= STRONG
    ? "This could not have been the answer, but it was a good test of the words left."
    : "This could not have been the answer, and other guesses promised more.";
}

/** @type {(before: number) => string} */
function describeWin(before) {
  if (before === 1) return "Only one word was left, and you found it.";
  if (before === 2) return "A coin toss between two words, and you won it.";
  return `You picked the answer out of ${words(before)}.`;
}

/** @type {(turn: Turn, noun: string) => string} */
function describeChoice({ guess, botGuess, before, after, skill, luck }, noun) {
  const good = skill >= FAIR;
  let choice = `A ${skill >= STRONG ? "strong" : good ? "fair" : "weak"} ${noun}`;
  if (skill === TOP_MARK) choice = `As good as the bot’s ${noun}`;
  if (guess === botGuess) choice = `The bot’s own ${noun}`;
  if (luck >= LUCKY) return `${choice}, ${good ? "and" : "but"} the colours were kind.`;
  if (luck <= UNLUCKY) return `${choice}, ${good ? "but" : "and"} the colours were unkind.`;
  return `${choice}, which cut ${words(before)} to ${figure(after)}.`;
}
