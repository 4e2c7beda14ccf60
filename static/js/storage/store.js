/** @import { Settings, State } from "../rules/types.js" */
import { merge } from "./merge.js";
import { emptyState, readState, VERSION } from "./state.js";

/** @typedef {ReturnType<typeof openStore>} Store */

/**
 * Makes room by dropping the boards of the oldest results. Their statistics stay.
 * @param {State} state
 * @param {number} share Of the boards, from 0 to 1.
 * @returns {State}
 */
export function dropOldBoards(state, share) {
  const boards = Object.entries(state.results)
    .filter(([, result]) => result.guesses)
    .sort(([, a], [, b]) => a.finishedAt - b.finishedAt);
  const results = { ...state.results };
  for (const [key, { guesses, ...rest }] of boards.slice(0, Math.ceil(boards.length * share))) {
    results[key] = rest;
  }
  return { ...state, results };
}

/** @type {WeakMap<object, string>} Results are most of a state, and a guess seldom changes them. */
const resultTexts = new WeakMap();

/** @param {State} state */
function stringify({ results, ...rest }) {
  const text = resultTexts.get(results) ?? JSON.stringify(results);
  resultTexts.set(results, text);
  return `${JSON.stringify(rest).slice(0, -1)},"results":${text}}`;
}

/**
 * The only code that writes games to storage. When it cannot, the state stays in memory.
 * @param {string} key
 * @param {() => Pick<Storage, "getItem" | "setItem">} storage Throws where storage is blocked.
 * @param {{alphabet?: string, initial?: State}} edition `initial` is what a new key starts with.
 */
export function openStore(key, storage = () => localStorage, edition = {}) {
  const { alphabet, initial = emptyState() } = edition;
  let state = initial;
  /** @type {string | null} */
  let lastText = null;
  /** @type {"unsaved" | "newer" | "damaged" | null} */
  let problem = null;
  /** @type {Set<() => void>} */
  const listeners = new Set();

  function read() {
    let text;
    try {
      text = storage().getItem(key);
    } catch {
      problem = "unsaved";
      return state;
    }
    if (text === lastText) return state;
    lastText = text;
    const { state: saved, damaged } = readState(text, alphabet);
    const ours = problem === "unsaved" || problem === "newer" ? state : { results: state.results };
    // Two tabs can write in the same instant, so put back any result that the other missed.
    // A missing key is different: the player has cleared the site's data.
    const isMissing = Object.keys(ours.results).some((key) => !saved.results[key]);
    state = text === null ? initial : merge(saved, ours);
    if (damaged) problem = "damaged";
    if (state.version > VERSION) problem = "newer";
    else if (damaged || (isMissing && text !== null)) write();
    return state;
  }

  function write() {
    if (state.version > VERSION) return;
    for (const share of [0, 0.1, 0.5, 1]) {
      const smaller = share ? dropOldBoards(state, share) : state;
      try {
        const text = stringify(smaller);
        storage().setItem(key, text);
        [state, lastText] = [smaller, text];
        if (problem === "unsaved") problem = null;
        return;
      } catch {
        problem = "unsaved";
      }
    }
  }

  function notify() {
    for (const listener of [...listeners]) listener();
  }

  /** @param {(state: State) => State} change Given the latest state, from any tab. */
  function update(change) {
    state = change(read());
    write();
    notify();
  }

  read();
  return {
    /** The state as last read or written: cheap enough for every keystroke. */
    state: () => state,
    problem: () => problem,
    read,
    update,
    /** @param {(state: State) => State} change One that may be lost: it waits for the next write. */
    updateLazily(change) {
      state = change(read());
    },
    /** @param {Settings} changed */
    set: (changed) => update((old) => ({ ...old, settings: { ...old.settings, ...changed } })),
    /** Reads what other tabs have written. */
    refresh() {
      read();
      notify();
    },
    /** @param {() => void} listener */
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
