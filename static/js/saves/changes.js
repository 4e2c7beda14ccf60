// What differs between a state and its save.
/** @import { State } from "../rules/types.js" */
/** @import { Entries } from "./entries.js" */
/** @import { Seen } from "./seen.js" */
import { isResult } from "../rules/game.js";
import { entriesBesideResults, mergeEntry, readable, withEntries } from "./entries.js";
import { fingerprint, isUnreadable, seenAfter, seenAs, syncedOf } from "./seen.js";

// A slow phone compares this many in a few milliseconds.
const RESULTS_A_TASK = 500;

/** @typedef {{changed: string[], lacksResult: boolean}} Comparison */
/** @type {{results: object, seen: object, found: Promise<Comparison>} | undefined} */
let lastComparison;

/** @type {(results: State["results"], seen: Seen["results"]) => Promise<Comparison>} */
async function compareResults(results, seen) {
  const changed = [];
  let [compared, known] = [0, 0];
  for (const name of Object.keys(results)) {
    // Lets a key or a guess through.
    if (++compared % RESULTS_A_TASK === 0) await new Promise((resolve) => setTimeout(resolve));
    if (name in seen) known++;
    if (fingerprint(results[name]) !== seen[name]) changed.push(name);
  }
  return { changed, lacksResult: known < Object.keys(seen).length };
}

/**
 * What the save has yet to be told, and whether a result that it has is gone from here, as one that
 * was damaged is. A result is never removed or reopened.
 * @type {(state: State) => Promise<{unsent: [string, any][], lacksResult: boolean}>}
 */
export async function compare(state) {
  const [{ results }, { seen }] = [state, syncedOf(state)];
  if (lastComparison?.results !== results || lastComparison.seen !== seen.results) {
    lastComparison = { results, seen: seen.results, found: compareResults(results, seen.results) };
  }
  const { changed, lacksResult } = await lastComparison.found;
  const ours = entriesBesideResults(state);
  const others = Object.keys({ ...ours, ...seen.others })
    .filter((name) => !results[name] && !seen.results[name])
    .filter((name) => fingerprint(ours[name]) !== seen.others[name])
    .filter((name) => ours[name] || !isUnreadable(seen, name));
  return {
    unsent: [...others, ...changed].map((name) => [name, results[name] ?? ours[name] ?? null]),
    lacksResult,
  };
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
  const [own, valid] = [entriesBesideResults(state), readable(received, alphabet)];
  const seen = seenAfter(base, received, valid);
  /** @type {Entries} */
  const merged = {};
  let { setAside } = state;
  for (const name of Object.keys(received)) {
    if (isUnreadable(seen, name)) continue;
    const [ours, theirs] = [state.results[name] ?? own[name], valid[name]];
    if (!isResult(ours) && fingerprint(ours) === seenAs(base, name)) merged[name] = theirs;
    else {
      merged[name] = mergeEntry(name, ours, theirs);
      // Two different sets of brought figures cannot be added, but neither is thrown away.
      if (name === "opening" && ours && theirs && fingerprint(ours) !== seenAs(seen, name)) {
        const other = JSON.stringify({ opening: merged[name] === ours ? theirs : ours });
        setAside = [...new Set([setAside ?? [], other].flat())];
      }
    }
  }
  return { state: withEntries({ ...state, ...(setAside && { setAside }) }, merged), seen };
}
