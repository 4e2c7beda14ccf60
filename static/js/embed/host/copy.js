/** @import { Copy, Save, Saved } from "../messages.js" */

// About what a reader's first game takes.
const FIRST_GAME = 1000;

/**
 * One frame's view of the reader's state in the host's storage. To the host it is only text.
 * @param {string} key
 * @param {(message: Copy | Saved) => void} post
 * @param {() => Pick<Storage, "getItem" | "setItem" | "removeItem">} storage Throws if denied.
 */
export function keepCopy(key, post, storage = () => localStorage) {
  let revision = 0;
  let stored = read();
  /** @type {string | null} What storage refused, for the frame's next page. */
  let unsaved = null;

  function read() {
    try {
      return storage().getItem(key);
    } catch {
      return null;
    }
  }

  /** @type {(name: string, text: string) => boolean} */
  function write(name, text) {
    try {
      storage().setItem(name, text);
      return true;
    } catch {
      return false;
    }
  }

  function hasRoom() {
    const fits = write(`${key}?`, " ".repeat(FIRST_GAME));
    if (fits) storage().removeItem(`${key}?`);
    return fits;
  }

  function send() {
    const text = read();
    if (text !== stored) [stored, unsaved] = [text, null];
    const canSave = unsaved === null && (stored !== null || hasRoom());
    post({ type: "wordle:copy", text: unsaved ?? stored, revision: ++revision, canSave });
  }

  function sendIfChanged() {
    if (read() !== stored) send();
  }

  /** @param {Save} message */
  function save({ id, texts, revision: changed }) {
    if (!Array.isArray(texts) || texts.some((text) => typeof text !== "string")) return;
    // A tab that was asleep has missed storage events, and must not overwrite what it missed.
    sendIfChanged();
    if (changed !== revision) return;
    const kept = texts.findIndex((text) => write(key, text));
    if (kept < 0) unsaved = texts[0] ?? null;
    else [stored, unsaved] = [texts[kept], null];
    post({ type: "wordle:saved", id, kept });
  }

  return { send, sendIfChanged, save };
}
