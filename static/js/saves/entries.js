// The parts of a state that a save holds, by name, and how two devices' versions of one are merged.
/** @import { OpeningBalance, State } from "../rules/types.js" */
import { merge } from "../storage/merge.js";
import { readState } from "../storage/state.js";

/** @typedef {Record<string, any>} Entries Null stands for one that was removed. */

const OPENING = "opening";
const SET = "set:";

/** @type {(value: any) => boolean} */
export const isResult = (value) => value?.finishedAt !== undefined;

/** @type {(state: Partial<State>) => Entries} */
export function entriesOf({ games, results, opening, sets }) {
  /** @type {Entries} */
  const entries = { ...games, ...results, ...(opening && { [OPENING]: opening }) };
  for (const [id, place] of Object.entries(sets ?? {})) entries[SET + id] = place;
  return entries;
}

/** @type {(state: State, entries: Entries) => State} */
export function withEntries({ opening, sets, ...rest }, entries) {
  /** @type {State} */
  const state = { ...rest, games: {}, results: {} };
  for (const [name, value] of Object.entries(entries)) {
    if (!value) continue;
    if (name === OPENING) state.opening = value;
    else if (name.startsWith(SET)) state.sets = { ...state.sets, [name.slice(SET.length)]: value };
    else state[isResult(value) ? "results" : "games"][name] = value;
  }
  return state;
}

/**
 * Those that pass the checks for what is read from storage.
 * @type {(entries: Entries, alphabet: string) => Entries}
 */
export const readable = (entries, alphabet) =>
  entriesOf(
    readState(JSON.stringify(withEntries(/** @type {State} */ ({}), entries)), alphabet).state,
  );

/** @type {(a: OpeningBalance, b: OpeningBalance) => boolean} */
const isFurtherOn = (a, b) => (a.played - b.played || a.date.localeCompare(b.date)) > 0;

/**
 * For an entry that both this device and the save have changed. A tie goes to the save, so that
 * every device ends with the same.
 * @type {(name: string, ours: any, theirs: any) => any}
 */
export function mergeEntry(name, ours, theirs) {
  if (!ours || !theirs) return ours ?? theirs;
  if (name === OPENING) return isFurtherOn(ours, theirs) ? ours : theirs;
  // A round is named by the time at which it began.
  if (name.startsWith(SET)) return theirs.round > ours.round ? theirs : ours;
  // One result, of which either may have dropped the board to make room.
  const isSame = ["wordId", "finishedAt", "chosenAt", "tries"].every((f) => ours[f] === theirs[f]);
  if (isResult(ours) && isSame) return { ...ours, ...theirs };
  /** @type {(value: any) => State} */
  const alone = (value) => withEntries(/** @type {State} */ ({}), { [name]: value });
  return entriesOf(merge(alone(theirs), alone(ours)))[name];
}
