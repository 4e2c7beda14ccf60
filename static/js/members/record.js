// The server's record of a member's games, as the browser's own games and results.
/** @import { Day, Game, GameRef, Guess, Hint, Puzzle, Result, SavedMode, State } from "../rules/types.js" */
import { isOver, puzzleOf } from "../rules/game.js";
import { hardModeError } from "../rules/hard-mode.js";
import { challengeKey, dailyKey } from "../rules/saved-games.js";

/**
 * @typedef {Puzzle & {
 *   guesses: Guess[], hints: Hint[], won: boolean | null, beganAt: string, onTime: boolean,
 *   word: string, display: string, difficulty: number | null, points: number, finishedAt: string,
 * }} RecordedGame The last five come once it is finished.
 */
/**
 * @typedef {{
 *   id: number, name: string, hasTable: boolean, games: RecordedGame[], day?: Day, timeZone?: string,
 * }} Me The last two come where teams have time zones.
 */

/** @type {(puzzle: Puzzle) => boolean} */
export const isRecorded = ({ date, recorded }) => !!(date || recorded);

/**
 * The key of a member's one attempt. A game of the same puzzle under any other is a replay.
 * @type {(puzzle: Puzzle) => string}
 */
const attemptKey = (puzzle) =>
  puzzle.date ? dailyKey(puzzle) : challengeKey(puzzle.wordId, puzzle.set ? "set" : "");

/** @type {(ref: GameRef) => boolean} */
export const isReplay = ({ key, puzzle }) => !!puzzle.recorded && key !== attemptKey(puzzle);

/**
 * Whether the one attempt at a link or a set's word is over.
 * @type {(state: State, wordId: number) => boolean}
 */
export const hasUsedAttempt = ({ results }, wordId) =>
  ["", "set"].some((suffix) => results[challengeKey(wordId, suffix)]?.recorded);

/** @type {(guesses: Guess[]) => boolean} */
const obeysHardMode = (guesses) =>
  guesses.every(({ guess }, index) => !hardModeError(guesses.slice(0, index), guess));

/**
 * @param {RecordedGame} recorded
 * @param {boolean} wantsHardMode The server knows nothing of it.
 * @returns {Game | Result}
 */
function toSavedGame(recorded, wantsHardMode) {
  const { date, set, say, guesses, hints, won, word, display } = recorded;
  const { clue, ...puzzle } = puzzleOf(recorded);
  const dailyMode = recorded.onTime ? "daily" : "archive";
  const played = {
    ...puzzle,
    ...(set && { set }),
    ...(say && { say }),
    recorded: true,
    mode: /** @type {SavedMode} */ (date ? dailyMode : "challenge"),
    hardMode: wantsHardMode && !say && obeysHardMode(guesses),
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
const savedGameOf = (state, key) => state.results[key] ?? state.games[key];

/** @type {(state: State, key: string) => string} */
function stageOf(state, key) {
  const entry = savedGameOf(state, key);
  return String([key in state.results, entry?.guesses?.length, entry?.hints?.length]);
}

/**
 * The server's games replace the browser's, except one that has changed since the request was sent.
 * Practice, friends' challenges and replays are the browser's, and stay.
 * @param {State} state
 * @param {RecordedGame[]} record
 * @param {State} stateAtRequest
 * @returns {State}
 */
export function withRecord(state, record, stateAtRequest = state) {
  const hasMoved = (/** @type {string} */ key) =>
    stageOf(state, key) !== stageOf(stateAtRequest, key);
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
    const isUnfinished = recorded.won === null;
    const hardMode =
      savedGameOf(state, key)?.hardMode ?? (isUnfinished && state.settings.hardMode === true);
    const entry = toSavedGame(recorded, hardMode);
    if ("won" in entry) results[key] = entry;
    else games[key] = entry;
  }
  return { ...state, games, results };
}
