// The keys and the `mode` of saved games. They are part of the stored format (docs/storage.md), so
// a new way to play saves its games as one of these, as a set saves its words as challenges.
/** @import { GameRef, Puzzle, Result, SavedMode, State } from "./types.js" */
import { puzzleOf } from "./game.js";

export const SAVED_MODES = ["daily", "archive", "practice", "challenge"];
export const KEY_PATTERN = /^(daily|practice|challenge):/;

/** @type {(puzzle: Puzzle, date?: string | null) => string} */
export const dailyKey = (puzzle, date = puzzle.date) => `daily:${puzzle.language}:${date}`;

/** @type {(wordId: number, startedAt: number) => string} */
export const practiceKey = (wordId, startedAt) => `practice:${wordId}:${startedAt}`;

/**
 * The suffix tells apart several games of one puzzle.
 * @type {(wordId: number, suffix?: string) => string}
 */
export const challengeKey = (wordId, suffix = "") => `challenge:${wordId}:${suffix}`;

/**
 * A practice game's start, or a challenge's suffix.
 * @type {(key: string) => string}
 */
export const keySuffix = (key) => key.split(":").slice(2).join(":");

/**
 * A daily that was begun on its own day. Only these count for the daily streak.
 * @type {(game?: {mode: SavedMode}) => boolean}
 */
export const isDailyGame = (game) => game?.mode === "daily";

/**
 * A daily that was begun after its day.
 * @type {(game: {mode: SavedMode}) => boolean}
 */
export const isArchiveGame = (game) => game.mode === "archive";

/** @type {(games: State["games"], key: string) => GameRef} */
export const savedGameRef = (games, key) => ({ key, puzzle: puzzleOf(games[key]) });

/**
 * The path of a result's puzzle, from the edition's root.
 * @param {string} key
 * @param {Result} result
 */
export function puzzlePath(key, { date, wordId, mode, startedAt, set }) {
  if (set) return `set/${set.id}`;
  if (date) return `daily/${date}`;
  const suffix = mode === "challenge" ? keySuffix(key) : startedAt.toString(36);
  return `challenge/${wordId}${suffix && `?t=${encodeURIComponent(suffix)}`}`;
}
