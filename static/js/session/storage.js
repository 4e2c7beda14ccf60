/** @import { Settings, State } from "../core/types.js" */
import { merge } from "../core/merge.js";
import { emptyState, readState, VERSION } from "../core/state.js";

/** @typedef {ReturnType<typeof openStore>} Store */

/**
 * Makes room by dropping the boards of the oldest results. Their statistics stay.
 * @param {State} state
 * @param {number} share Of the boards, from 0 to 1.
 * @returns {State}
 */
function dropOldBoards(state, share) {
  const boards = Object.entries(state.results)
    .filter(([, result]) => result.guesses)
    .sort(([, a], [, b]) => a.finishedAt - b.finishedAt);
  const results = { ...state.results };
  for (const [key, { guesses, ...rest }] of boards.slice(0, Math.ceil(boards.length * share))) {
    results[key] = rest;
  }
  return { ...state, results };
}

/**
 * The only code that writes games to storage. When it cannot, the state lives on in memory.
 * @param {string} key
 * @param {() => Pick<Storage, "getItem" | "setItem">} storage Throws where storage is blocked.
 * @param {{alphabet?: string, fresh?: State}} edition `fresh` is what a new key starts with.
 */
export function openStore(key, storage = () => localStorage, edition = {}) {
  const { alphabet, fresh = emptyState() } = edition;
  let state = fresh;
  /** @type {string | null} */
  let lastText = null;
  /** @type {"unsaved" | "newer" | "damaged" | null} */
  let trouble = null;
  /** @type {Set<() => void>} */
  const listeners = new Set();

  function read() {
    let text;
    try {
      text = storage().getItem(key);
    } catch {
      trouble = "unsaved";
      return state;
    }
    if (text === lastText) return state;
    lastText = text;
    const { state: saved, damaged } = readState(text, alphabet);
    const ours = trouble === "unsaved" || trouble === "newer" ? state : { results: state.results };
    // Two tabs can write in the same instant, so put back any result that the other missed.
    // A missing key is different: the player has cleared the site's data.
    state = text === null ? fresh : merge(saved, ours);
    if (damaged) trouble = "damaged";
    if (state.version > VERSION) trouble = "newer";
    else if (damaged || Object.keys(state.results).some((key) => !saved.results[key])) write();
    return state;
  }

  function write() {
    if (state.version > VERSION) return;
    for (const share of [0, 0.1, 0.5, 1]) {
      const smaller = share ? dropOldBoards(state, share) : state;
      try {
        const text = JSON.stringify(smaller);
        storage().setItem(key, text);
        [state, lastText] = [smaller, text];
        if (trouble === "unsaved") trouble = null;
        return;
      } catch {
        trouble = "unsaved";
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
    trouble: () => trouble,
    read,
    update,
    /** @param {Settings} changed */
    set: (changed) => update((old) => ({ ...old, settings: { ...old.settings, ...changed } })),
    /** Takes in what other tabs have written. */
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
