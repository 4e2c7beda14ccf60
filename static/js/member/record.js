// The server's record of a member's games, as the browser's own games and results.
/** @import { Game, GameRef, Guess, Hint, Mode, Puzzle, Result, State } from "../core/types.js" */
import { dailyKey, isOver, puzzleOf } from "../core/game.js";
import { hardModeRefusal } from "../core/hard-mode.js";

/**
 * @typedef {Puzzle & {
 *   guesses: Guess[], hints: Hint[], won: boolean | null, beganAt: string, onTime: boolean,
 *   word: string, display: string, difficulty: number | null, points: number, finishedAt: string,
 * }} Recorded The last five come once it is finished.
 */
/** @typedef {{id: number, name: string, hasTable: boolean, games: Recorded[]}} Me */

/** @type {(puzzle: Puzzle) => boolean} */
export const isRecorded = ({ date, recorded }) => !!(date || recorded);

/**
 * The key of a member's one attempt. A game of the same puzzle under any other is a replay.
 * @type {(puzzle: Puzzle) => string}
 */
const attemptKey = (puzzle) =>
  puzzle.date ? dailyKey(puzzle) : `challenge:${puzzle.wordId}:${puzzle.set ? "set" : ""}`;

/** @type {(ref: GameRef) => boolean} */
export const isReplay = ({ key, puzzle }) => !!puzzle.recorded && key !== attemptKey(puzzle);

/**
 * Whether the one attempt at a link or a set's word is over.
 * @type {(state: State, wordId: number) => boolean}
 */
export const isSpent = ({ results }, wordId) =>
  ["", "set"].some((token) => results[`challenge:${wordId}:${token}`]?.recorded);

/** @type {(guesses: Guess[]) => boolean} */
const obeysHardMode = (guesses) =>
  guesses.every(({ guess }, index) => !hardModeRefusal(guesses.slice(0, index), guess));

/**
 * @param {Recorded} recorded
 * @param {boolean} wantsHardMode The server knows nothing of it.
 * @returns {Game | Result}
 */
function asEntry(recorded, wantsHardMode) {
  const { date, set, guesses, hints, won, word, display } = recorded;
  const { clue, ...puzzle } = puzzleOf(recorded);
  const dailyMode = recorded.onTime ? "daily" : "archive";
  const played = {
    ...puzzle,
    ...(set && { set }),
    recorded: true,
    mode: /** @type {Mode} */ (date ? dailyMode : "challenge"),
    hardMode: wantsHardMode && obeysHardMode(guesses),
    startedAt: Date.parse(recorded.beganAt),
    hints,
    guesses,
  };
  if (won === null) return { ...played, clue, hintedTry: hints.at(-1)?.try };
  return {
    ...played,
    ...(display !== word && { display }),
    hintsUsed: hints.length,
    finishedAt: Date.parse(recorded.finishedAt),
    won,
    gaveUp: !isOver(guesses, recorded),
    tries: guesses.length,
    word,
    difficulty: recorded.difficulty,
    points: recorded.points,
  };
}

/** @type {(state: State, key: string) => Game | Result | undefined} */
const entryOf = (state, key) => state.results[key] ?? state.games[key];

/** @type {(state: State, key: string) => string} */
function stageOf(state, key) {
  const entry = entryOf(state, key);
  return String([key in state.results, entry?.guesses?.length, entry?.hints?.length]);
}

/**
 * The record has the last word, except on a game that has moved since it was asked for.
 * Practice, friends' challenges and replays are the browser's, and stay.
 * @param {State} state
 * @param {Recorded[]} record
 * @param {State} whenAsked
 * @returns {State}
 */
export function withRecord(state, record, whenAsked = state) {
  const hasMoved = (/** @type {string} */ key) => stageOf(state, key) !== stageOf(whenAsked, key);
  /** @type {<T extends Puzzle>(entries: Record<string, T>) => Record<string, T>} */
  const kept = (entries) =>
    Object.fromEntries(
      Object.entries(entries).filter(
        ([key, puzzle]) => !isRecorded(puzzle) || isReplay({ key, puzzle }) || hasMoved(key),
      ),
    );
  const [games, results] = [kept(state.games), kept(state.results)];
  for (const recorded of record) {
    const key = attemptKey(recorded);
    if (hasMoved(key)) continue;
    const isGoing = recorded.won === null;
    const hardMode = entryOf(state, key)?.hardMode ?? (isGoing && state.settings.hardMode === true);
    const entry = asEntry(recorded, hardMode);
    if ("won" in entry) results[key] = entry;
    else games[key] = entry;
  }
  return { ...state, games, results };
}
