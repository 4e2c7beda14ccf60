/** @import { Config } from "../../rules/types.js" */
/** @import { Store } from "../../storage/store.js" */
/** @import { Copy, Save, Saved } from "../messages.js" */
import { openEditionStore } from "../../storage/edition-store.js";
import { merge } from "../../storage/merge.js";
import { dropOldBoards } from "../../storage/store.js";

// More than any browser's localStorage holds.
const LONGEST_TEXT = 12_000_000;

/** @type {(message: any) => boolean} */
export const isCopy = ({ text, revision }) =>
  Number.isInteger(revision) &&
  (text === null || (typeof text === "string" && text.length <= LONGEST_TEXT));

/**
 * A store whose text is kept by the host page. Nothing that the host sends is written elsewhere.
 * @param {Pick<Config, "slug" | "siteName" | "alphabet">} edition
 * @param {Copy} first
 * @param {(message: Save) => void} post
 */
export function openHostStore(edition, first, post) {
  let { text, revision } = first;
  let isRefused = !first.canSave;
  let lastId = 0;
  /** @type {string[] | null} The last write, until the host has kept it. */
  let unsaved = null;

  /** @param {string[]} texts */
  function send(texts) {
    unsaved = texts;
    post({ type: "wordle:save", id: ++lastId, revision, texts });
  }

  /** @type {Pick<Storage, "getItem" | "setItem">} */
  const storage = {
    getItem: () => text,
    setItem(_, changed) {
      text = changed;
      send([changed]);
    },
  };
  const opened = openEditionStore(edition, "", [], () => storage);
  /** @type {Store} */
  const store = { ...opened, problem: () => (isRefused ? "unsaved" : opened.problem()) };

  /** @param {Copy} copy */
  function onCopy(copy) {
    const ours = store.state();
    ({ text, revision } = copy);
    if (unsaved || isRefused) store.update((theirs) => merge(ours, theirs));
    else store.refresh();
  }

  /** @param {Saved} reply */
  function onSaved({ id, kept }) {
    if (id !== lastId || !unsaved || !Number.isInteger(kept) || kept >= unsaved.length) return;
    if (kept < 0 && unsaved.length === 1) {
      const smaller = [0.1, 0.5, 1].map((share) => dropOldBoards(store.state(), share));
      return send([...unsaved, ...smaller.map((state) => JSON.stringify(state))]);
    }
    const hasChanged = kept > 0 || isRefused !== kept < 0;
    isRefused = kept < 0;
    if (!isRefused) [text, unsaved] = [unsaved[kept], null];
    if (hasChanged) store.refresh();
  }

  return { store, onCopy, onSaved };
}
