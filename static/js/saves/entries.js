// The parts of a state that a save holds, by name, and how two devices' versions of one are merged.
/** @import { OpeningBalance, Settings, State } from "../rules/types.js" */
import { isResult } from "../rules/game.js";
import { merge } from "../storage/merge.js";
import { emptyState, readState } from "../storage/state.js";

/** @typedef {Record<string, any>} Entries Null stands for one that was removed. */

const OPENING = "opening";
const SETTINGS = "settings";
const SET = "set:";
/** What a player chooses. The other settings only note what this device has shown her. */
const CHOICES = [
  "colorBlind",
  "hardMode",
  "layout",
  "practiceLength",
  "shareInWords",
  "shareWithoutLink",
  "spellBySight",
  "theme",
];

/**
 * Without defaults, so that a new or cleared device has no choice to set against the save's.
 * @type {(settings: Record<string, unknown>) => Settings | undefined}
 */
function choicesIn(settings) {
  const made = CHOICES.filter((name) => settings[name] && settings[name] !== "system");
  return made.length ? Object.fromEntries(made.map((name) => [name, settings[name]])) : undefined;
}

/** @type {(state: Partial<State>) => Entries} */
export function entriesBesideResults({ games, opening, sets, settings = {} }) {
  const choices = choicesIn(settings);
  /** @type {Entries} */
  const entries = { ...games };
  if (opening) entries[OPENING] = opening;
  if (choices) entries[SETTINGS] = choices;
  for (const [id, place] of Object.entries(sets ?? {})) entries[SET + id] = place;
  return entries;
}

/** @type {(state: Partial<State>) => Entries} */
export const entriesOf = (state) => ({ ...entriesBesideResults(state), ...state.results });

/** @type {(state: State, changes: Entries) => State} */
export function withEntries(before, changes) {
  const { opening, sets, settings, results, ...rest } = before;
  const notes = Object.entries(settings).filter(([name]) => !CHOICES.includes(name));
  const unchosen = { ...emptyState().settings, ...Object.fromEntries(notes) };
  // The store writes results faster if they are the same object.
  const ownResults = Object.values(changes).some(isResult) ? { ...results } : results;
  /** @type {State} */
  const state = { ...rest, settings: unchosen, games: {}, results: ownResults };
  for (const [name, value] of Object.entries({ ...entriesBesideResults(before), ...changes })) {
    if (!value) continue;
    if (name === OPENING) state.opening = value;
    else if (name === SETTINGS) state.settings = { ...unchosen, ...choicesIn(value) };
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
  entriesOf(readState(JSON.stringify(withEntries(emptyState(), entries)), alphabet).state);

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
  if (name === SETTINGS) return { ...ours, ...theirs };
  // A round is named by the time at which it began.
  if (name.startsWith(SET)) return theirs.round > ours.round ? theirs : ours;
  // One result, of which either may have dropped the board to make room.
  const isSame = ["wordId", "finishedAt", "chosenAt", "tries"].every((f) => ours[f] === theirs[f]);
  if (isResult(ours) && isSame) return { ...ours, ...theirs };
  /** @type {(value: any) => State} */
  const alone = (value) => withEntries(emptyState(), { [name]: value });
  return entriesOf(merge(alone(theirs), alone(ours)))[name];
}
