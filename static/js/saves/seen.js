// What a device knows of its save: a fingerprint of each entry as the save held it at one revision.
// It lies in the state, so that one write stores both.
/** @import { State } from "../rules/types.js" */
/** @import { Entries } from "./entries.js" */

import { isResult } from "../rules/game.js";
import { isObject } from "../rules/validation.js";
import { hash } from "../storage/hash.js";

/**
 * Results lie apart, since there may be thousands and a guess seldom changes them.
 * @typedef {object} Seen
 * @property {Record<string, string>} results
 * @property {Record<string, string>} others
 * @property {number} sum Equal on two devices that have seen the same entries.
 */
/** @typedef {{id: string, revision: number, seen: Seen}} Synced */

// These begin a fingerprint.
const RESULT = "R";
const UNREADABLE = "!";

/** @type {Synced} */
export const NEVER_SYNCED = { id: "", revision: 0, seen: { results: {}, others: {}, sum: 0 } };

/** @type {(seen: any) => boolean} */
const isSeen = (seen) =>
  isObject(seen?.results) && isObject(seen.others) && Number.isSafeInteger(seen.sum);

/** @type {(state: State) => Synced} */
export const syncedOf = ({ save }) =>
  save && Number.isSafeInteger(save.revision) && save.revision > 0 && isSeen(save.seen)
    ? save
    : NEVER_SYNCED;

/**
 * A result's leaves out its board, so that dropping that to make room is no change.
 * @param {any} value
 */
export function fingerprint(value) {
  if (!value) return undefined;
  if (!isResult(value)) return hash(JSON.stringify(value)).toString(36);
  return RESULT + hash(`${value.finishedAt} ${value.chosenAt} ${value.display}`).toString(36);
}

/** @type {(seen: Seen, name: string) => string | undefined} */
export const seenAs = ({ results, others }, name) => results[name] ?? others[name];

/** @type {(seen: Seen, name: string) => boolean} */
export const isUnreadable = (seen, name) => seen.others[name]?.[0] === UNREADABLE;

/** @type {(seen: Seen) => string} */
export const checksum = ({ sum }) => Math.abs(sum).toString(36);

/** @type {(name: string, print?: string) => number} */
const weight = (name, print) => (print ? hash(name + `${print}`.replace(UNREADABLE, "")) : 0);

/**
 * @param {Seen} seen
 * @param {Entries} entries
 * @param {Entries} valid Those of them that this device can read.
 * @returns {Seen}
 */
export function seenAfter(seen, entries, valid = entries) {
  const names = Object.keys(entries);
  const hasResult = names.some((name) => isResult(entries[name]) || name in seen.results);
  const results = hasResult ? { ...seen.results } : seen.results;
  const next = { results, others: { ...seen.others }, sum: seen.sum };
  for (const name of names) {
    const print = fingerprint(entries[name]);
    next.sum += weight(name, print) - weight(name, seenAs(seen, name));
    delete next.results[name];
    delete next.others[name];
    if (!print) continue;
    if (!valid[name]) next.others[name] = UNREADABLE + print;
    else next[print[0] === RESULT ? "results" : "others"][name] = print;
  }
  return next;
}
