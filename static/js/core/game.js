/** @import { Color, Config, Guess, Puzzle, GameRef, State } from "./types.js" */
import { dayBefore } from "./dates.js";

export const BLANK = " ";
/** The class of a tile or key of each colour. */
export const STATES = { g: "correct", y: "present", x: "absent" };

/** @type {(draft: string, key: string, length: number) => string} */
export const edit = (draft, key, length) =>
  key === "backspace" ? draft.slice(0, -1) : (draft + key).slice(0, length);

/** @type {(guesses: Guess[]) => boolean} */
export const isWon = (guesses) => !!guesses.at(-1)?.colors.every((color) => color === "g");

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

/** @type {(puzzle: Puzzle, date?: string | null) => string} */
export const dailyKey = (puzzle, date = puzzle.date) => `daily:${puzzle.language}:${date}`;

/**
 * The puzzle alone, out of a saved game or a reply that has more.
 * @type {(more: Puzzle) => Puzzle}
 */
export function puzzleOf(more) {
  const { wordId, language, length, maxTries, date, number, clue } = more;
  const { pattern, anyLetters, previousDate } = more;
  const later = pattern && { pattern, anyLetters, previousDate };
  return { wordId, language, length, maxTries, date, number, clue, ...later };
}

/** @type {(state: State, key: string) => GameRef} */
const resume = (state, key) => ({ key, puzzle: puzzleOf(state.games[key]) });

/**
 * The length that practice deals, or 0 for any.
 * @param {Pick<Config, "puzzle" | "lengths" | "mixesLengths">} config
 * @param {State} state
 * @param {number} [latest] That of the game on the board.
 */
export function practiceLength({ puzzle, lengths, mixesLengths }, { settings }, latest) {
  const wishes = [!mixesLengths && latest, settings.practiceLength];
  return Number(
    wishes.find((wish) => lengths?.includes(Number(wish))) ?? (mixesLengths ? 0 : puzzle.length),
  );
}

/**
 * The game that a page opens on.
 * @param {Config} config
 * @param {State} state
 * @param {string} token From a challenge link.
 * @returns {GameRef}
 */
export function chooseGame(config, state, token) {
  const { page, puzzle } = config;
  const { games, results } = state;
  if (page === "challenge") return { key: `challenge:${puzzle.wordId}:${token}`, puzzle };
  if (page === "practice") {
    const [latest] = Object.keys(games)
      .filter((key) => games[key].mode === "practice")
      .sort((a, b) => games[b].startedAt - games[a].startedAt);
    const length = practiceLength(config, state) || puzzle.length;
    return latest ? resume(state, latest) : { key: "", puzzle: { ...puzzle, length } };
  }
  const key = dailyKey(puzzle);
  const earlier = dailyKey(puzzle, dayBefore(puzzle.date ?? "", puzzle.previousDate));
  const carriesOn = page === "home" && !games[key] && !results[key];
  return carriesOn && games[earlier]?.mode === "daily" ? resume(state, earlier) : { key, puzzle };
}

/**
 * What is saved for a ref.
 * @param {State} state
 * @param {GameRef} ref
 */
export function progress(state, { key, puzzle }) {
  const result = state.results[key];
  const saved = state.games[key];
  // A date has one id, so a game saved with another is one that this server does not know.
  const game = saved?.wordId === puzzle.wordId ? saved : undefined;
  const guesses = (result ?? game)?.guesses ?? [];
  return { game, result, guesses, over: !!result || isOver(guesses, puzzle) };
}

/** @typedef {"won" | "lost" | "in progress"} Status */

/** @type {(state: State, key: string) => Status | undefined} */
export function statusOf({ games, results }, key) {
  if (results[key]) return results[key].won ? "won" : "lost";
  return games[key] ? "in progress" : undefined;
}
