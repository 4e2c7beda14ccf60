// What differs between a state and its save. `state.save.seen` has a fingerprint of each entry as
// the save held it at `state.save.revision`. It lies in the state so that one write stores both.
/** @import { State } from "../rules/types.js" */
/** @import { Entries } from "./entries.js" */
import { isObject } from "../rules/validation.js";
import { hash } from "../storage/hash.js";
import { entriesOf, isResult, mergeEntry, readable, withEntries } from "./entries.js";

/** @typedef {NonNullable<State["save"]>} Synced */
/** @typedef {Synced["seen"]} Seen */

// These begin a fingerprint.
const RESULT = "R";
const UNREADABLE = "!";

/** @type {Synced} */
export const NEVER_SYNCED = { id: "", revision: 0, seen: {} };

/** @type {(state: State) => Synced} */
export const syncedOf = ({ save }) =>
  save && Number.isSafeInteger(save.revision) && save.revision > 0 && isObject(save.seen)
    ? save
    : NEVER_SYNCED;

/**
 * A result's leaves out its board, so that dropping that to make room is no change.
 * @param {any} value
 */
function fingerprint(value) {
  if (!value) return undefined;
  if (!isResult(value)) return hash(JSON.stringify(value)).toString(36);
  return RESULT + hash(`${value.finishedAt} ${value.chosenAt} ${value.display}`).toString(36);
}

/** @type {(seen: Seen, entries: Entries) => Seen} */
export function seenAfter(seen, entries) {
  const next = { ...seen };
  for (const [name, value] of Object.entries(entries)) {
    const print = fingerprint(value);
    if (print) next[name] = print;
    else delete next[name];
  }
  return next;
}

/** @type {(seen: Seen) => string} Equal on two devices that have seen the same entries. */
export const checksum = (seen) =>
  Object.entries(seen)
    .reduce((sum, [name, print]) => sum + hash(name + `${print}`.replace(UNREADABLE, "")), 0)
    .toString(36);

/**
 * Whether a result that the save has is gone from here, as one that was damaged is.
 * @type {(state: State) => boolean}
 */
export function lacksResult(state) {
  const [ours, { seen }] = [entriesOf(state), syncedOf(state)];
  return Object.keys(seen).some((name) => seen[name]?.[0] === RESULT && !isResult(ours[name]));
}

/**
 * What the save has yet to be told. A result is never removed or reopened.
 * @type {(state: State) => [string, any][]}
 */
export function unsent(state) {
  const [ours, { seen }] = [entriesOf(state), syncedOf(state)];
  return Object.keys({ ...ours, ...seen })
    .filter((name) => fingerprint(ours[name]) !== seen[name])
    .filter((name) => isResult(ours[name]) || seen[name]?.[0] !== RESULT)
    .filter((name) => ours[name] || seen[name]?.[0] !== UNREADABLE)
    .map((name) => [name, ours[name] ?? null]);
}

/**
 * Brings a save's entries into the state.
 * @param {State} state
 * @param {Entries} received
 * @param {Seen} base What they follow from. An entry that is unchanged since then is replaced.
 * @param {string} alphabet
 * @returns {{state: State, seen: Seen}}
 */
export function receive(state, received, base, alphabet) {
  const [entries, valid] = [entriesOf(state), readable(received, alphabet)];
  const seen = seenAfter(base, received);
  let { setAside } = state;
  for (const [name, value] of Object.entries(received)) {
    const [ours, theirs] = [entries[name], valid[name]];
    if (value && !theirs) seen[name] = UNREADABLE + seen[name];
    else if (!isResult(ours) && fingerprint(ours) === base[name]) entries[name] = theirs;
    else {
      entries[name] = mergeEntry(name, ours, theirs);
      // Two different sets of brought figures cannot be added, but neither is thrown away.
      if (name === "opening" && ours && theirs && fingerprint(ours) !== seen[name]) {
        const other = JSON.stringify({ opening: entries[name] === ours ? theirs : ours });
        setAside = [...new Set([setAside ?? [], other].flat())];
      }
    }
  }
  return { state: withEntries({ ...state, ...(setAside && { setAside }) }, entries), seen };
}
