// Restoring only adds. Where a backup and this browser disagree, the browser's version stays
// until the player chooses the other.
/** @import { Game, Opening, Puzzle, Result, State } from "./types.js" */
import { dailyKey } from "./game.js";

/** @typedef {Game | Result} Entry */
/**
 * What was passed over. With no `ours`, it would have used up a day that is still to be played.
 * @typedef {{key: string, ours: Entry | undefined, theirs: Entry}} Clash
 */
/** @typedef {{today: string, puzzles: Puzzle[]}} Site The dailies that the page knows of. */

/** @type {(entry: Entry) => entry is Result} */
export const isResult = (entry) => "finishedAt" in entry;

/** @type {(entry: Entry) => number} */
const hintsIn = (entry) => (isResult(entry) ? entry.hintsUsed : entry.hints?.length) ?? 0;

/** @type {(entry: Entry) => number} Rises with each guess, and at the end. */
const stage = (entry) => (isResult(entry) ? entry.tries + 1 : entry.guesses.length);

/**
 * Whether `later` is the same game as `earlier`, at the same point or further on.
 * @type {(later: Entry, earlier: Entry) => boolean}
 */
function follows(later, earlier) {
  if (later.wordId !== earlier.wordId || hintsIn(later) < hintsIn(earlier)) return false;
  if (isResult(earlier)) return isResult(later) && later.finishedAt === earlier.finishedAt;
  // Full storage may have cost a result its board.
  if (!later.guesses) return later.startedAt === earlier.startedAt;
  return earlier.guesses.every(({ guess }, index) => later.guesses?.[index]?.guess === guess);
}

/** @type {(clash: Clash, site: Site) => "take" | "known" | "clash"} */
function judge({ key, ours, theirs }, { today, puzzles }) {
  if (!ours) {
    const isOtherWord = puzzles.some((p) => dailyKey(p) === key && p.wordId !== theirs.wordId);
    return isOtherWord || (theirs.date ?? "") > today ? "clash" : "take";
  }
  const sameMode = !ours.hardMode === !theirs.hardMode;
  if (follows(ours, theirs) && (sameMode || stage(ours) > stage(theirs))) return "known";
  return sameMode && follows(theirs, ours) ? "take" : "clash";
}

/** @type {(opening: Opening) => string} */
const figuresOf = ({ played, won, currentStreak, maxStreak, bars, date }) =>
  String([played, won, currentStreak, maxStreak, bars, date]);

/**
 * @param {State} state
 * @param {State} backup
 * @param {Site} site
 */
export function restore(state, backup, site) {
  const [games, results] = [{ ...state.games }, { ...state.results }];
  /** @type {Clash[]} */
  const clashes = [];
  let restored = 0;
  for (const [key, theirs] of Object.entries({ ...backup.games, ...backup.results })) {
    const pair = { key, ours: results[key] ?? games[key], theirs };
    const verdict = judge(pair, site);
    if (verdict === "clash") clashes.push(pair);
    if (verdict !== "take") continue;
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
    clashes,
    tookOpening,
    openings: ours && theirs && figuresOf(ours) !== figuresOf(theirs) ? { ours, theirs } : null,
  };
}

/**
 * A finished game is never reopened, and another word's guesses cannot be played on.
 * @type {(clash: Clash) => boolean}
 */
export const canChoose = ({ ours, theirs }) =>
  isResult(theirs) || (!!ours && !isResult(ours) && ours.wordId === theirs.wordId);

/**
 * Puts the backup's side of each clash in place of this browser's.
 * @param {State} state
 * @param {Clash[]} clashes
 * @param {number} chosenAt Tells an open tab not to put its own result back.
 * @returns {State}
 */
export function chooseBackup(state, clashes, chosenAt) {
  const [games, results] = [{ ...state.games }, { ...state.results }];
  for (const { key, theirs } of clashes) {
    delete games[key];
    if (isResult(theirs)) results[key] = { ...theirs, chosenAt };
    else if (!results[key]) games[key] = theirs;
  }
  return { ...state, games, results };
}
