/** @import { Color, GameRef, Guess, Puzzle, Result, State } from "./types.js" */

export const BLANK = " ";
/** The class of a tile or key of each colour. */
export const STATES = { g: "correct", y: "present", x: "absent" };

/** @type {(guesses: Guess[]) => boolean} */
export const isWon = (guesses) =>
  !!guesses.at(-1)?.colors.every((color) => color === "g") && !guesses.at(-1)?.missing?.length;

/** @type {(value: any) => value is Result} */
export function isResult(value) {
  return value?.finishedAt !== undefined;
}

/** @type {(guesses: Guess[], puzzle: Puzzle) => boolean} */
export const isOver = (guesses, puzzle) => isWon(guesses) || guesses.length >= puzzle.maxTries;

/**
 * Each letter's best colour over all guesses.
 * @param {Guess[]} guesses
 */
export function letterColors(guesses) {
  /** @type {Record<string, Color>} */
  const best = {};
  for (const { guess, colors } of guesses) {
    colors.forEach((color, index) => {
      const letter = guess[index];
      if (color === "g" || !best[letter] || best[letter] === "x") best[letter] = color;
    });
  }
  return best;
}

/**
 * Picks the puzzle's own fields from a saved game or an API reply.
 * @type {(source: Puzzle) => Puzzle}
 */
export function puzzleOf(source) {
  const { wordId, language, length, maxTries, date, number, clue } = source;
  const { pattern, anyLetters, previousDate } = source;
  // A game saved by 1.0.0 has none of these.
  const optional = pattern && { pattern, anyLetters, previousDate };
  return { wordId, language, length, maxTries, date, number, clue, ...optional };
}

/**
 * The saved game or result for a ref, and its guesses.
 * @param {State} state
 * @param {GameRef} ref
 */
export function progress(state, { key, puzzle }) {
  const result = state.results[key];
  const saved = state.games[key];
  // A date has one id, so a game saved with another is one that this server does not know.
  const game = saved?.wordId === puzzle.wordId ? saved : undefined;
  const guesses = (result ?? game)?.guesses ?? [];
  return { game, result, guesses, over: !!result || isOver(guesses, game ?? puzzle) };
}

/** @typedef {"won" | "lost" | "in progress"} Status */

/** @type {(state: State, key: string) => Status | undefined} */
export function statusOf({ games, results }, key) {
  if (results[key]) return results[key].won ? "won" : "lost";
  return games[key] ? "in progress" : undefined;
}
