// Restoring only adds. Where a backup and this browser disagree, the browser's version stays
// until the player chooses the other.
/** @import { Game, OpeningBalance, Puzzle, Result, State } from "../../rules/types.js" */
import { isResult } from "../../rules/game.js";
import { dailyKey } from "../../rules/saved-games.js";

/** @typedef {Game | Result} SavedGame */
/**
 * A backup's game that was not restored. With no `ours`, it would have used up a day that is
 * still to be played.
 * @typedef {{key: string, ours: SavedGame | undefined, theirs: SavedGame}} Conflict
 */
/** @typedef {{today: string, puzzles: Puzzle[]}} Site The dailies that the page knows of. */

/** @type {(entry: SavedGame) => number} */
const hintsIn = (entry) => (isResult(entry) ? entry.hintsUsed : entry.hints?.length) ?? 0;

/** @type {(entry: SavedGame) => number} Rises with each guess, and at the end. */
const stage = (entry) => (isResult(entry) ? entry.tries + 1 : entry.guesses.length);

/**
 * Whether `later` is the same game as `earlier`, at the same point or further on.
 * @type {(later: SavedGame, earlier: SavedGame) => boolean}
 */
function follows(later, earlier) {
  if (later.wordId !== earlier.wordId || hintsIn(later) < hintsIn(earlier)) return false;
  if (isResult(earlier)) return isResult(later) && later.finishedAt === earlier.finishedAt;
  // A result loses its guesses when storage is full.
  if (!later.guesses) return later.startedAt === earlier.startedAt;
  return earlier.guesses.every(({ guess }, index) => later.guesses?.[index]?.guess === guess);
}

/** @type {(conflict: Conflict, site: Site) => "take" | "known" | "conflict"} */
function compare({ key, ours, theirs }, { today, puzzles }) {
  if (!ours) {
    const isOtherWord = puzzles.some((p) => dailyKey(p) === key && p.wordId !== theirs.wordId);
    return isOtherWord || (theirs.date ?? "") > today ? "conflict" : "take";
  }
  const sameMode = !ours.hardMode === !theirs.hardMode;
  if (follows(ours, theirs) && (sameMode || stage(ours) > stage(theirs))) return "known";
  return sameMode && follows(theirs, ours) ? "take" : "conflict";
}

/** @type {(opening: OpeningBalance) => string} */
const figuresOf = ({ played, won, currentStreak, maxStreak, bars, date }) =>
  String([played, won, currentStreak, maxStreak, bars, date]);

/**
 * @param {State} state
 * @param {State} backup
 * @param {Site} site
 */
export function restore(state, backup, site) {
  const [games, results] = [{ ...state.games }, { ...state.results }];
  /** @type {Conflict[]} */
  const conflicts = [];
  let restored = 0;
  for (const [key, theirs] of Object.entries({ ...backup.games, ...backup.results })) {
    const pair = { key, ours: results[key] ?? games[key], theirs };
    const action = compare(pair, site);
    if (action === "conflict") conflicts.push(pair);
    if (action !== "take") continue;
    restored++;
    delete games[key];
    if (isResult(theirs)) results[key] = theirs;
    else games[key] = theirs;
  }
  const [ours, theirs] = [state.opening, backup.opening];
  const tookOpening = !ours && !!theirs;
  return {
    state: { ...state, games, results, ...(tookOpening && { opening: theirs }) },
    restored,
    conflicts,
    tookOpening,
    openings: ours && theirs && figuresOf(ours) !== figuresOf(theirs) ? { ours, theirs } : null,
  };
}

/**
 * A finished game is never reopened, and another word's guesses cannot be played on.
 * @type {(conflict: Conflict) => boolean}
 */
export const canChoose = ({ ours, theirs }) =>
  isResult(theirs) || (!!ours && !isResult(ours) && ours.wordId === theirs.wordId);

/**
 * Puts the backup's side of each conflict in place of this browser's.
 * @param {State} state
 * @param {Conflict[]} conflicts
 * @param {number} chosenAt Tells an open tab not to put its own result back.
 * @returns {State}
 */
export function chooseBackup(state, conflicts, chosenAt) {
  const [games, results] = [{ ...state.games }, { ...state.results }];
  for (const { key, theirs } of conflicts) {
    delete games[key];
    if (isResult(theirs)) results[key] = { ...theirs, chosenAt };
    else if (!results[key]) games[key] = theirs;
  }
  return { ...state, games, results };
}
