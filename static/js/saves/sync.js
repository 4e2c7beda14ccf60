// The protocol. A device may write only at the save's latest revision. At any other it is given
// what it has missed, merges that, and tries again. Any request may be lost or repeated.
/** @import { State } from "../rules/types.js" */
/** @import { Store } from "../storage/store.js" */
/** @import { Entries } from "./entries.js" */
/** @import { Synced } from "./seen.js" */
import { hasCode } from "../api/client.js";
import { compare, receive } from "./changes.js";
import { checksum, NEVER_SYNCED, seenAfter, syncedOf } from "./seen.js";

/** @typedef {{revision: number, changes?: Entries, checksum?: string}} SyncRequest */
/**
 * @typedef {object} SyncReply
 * @property {string} id
 * @property {boolean} written
 * @property {Entries} entries
 * @property {boolean} more
 * @property {number} revision
 * @property {string} checksum
 */
/** @typedef {(body: SyncRequest) => Promise<SyncReply>} Send */

// Both are within the server's limits, and a slow phone sends this much before a request times out.
const BATCH_BYTES = 150_000;
const BATCH_ENTRIES = 500;

/** @type {(value: unknown) => number} */
export const bytesOf = (value) => new TextEncoder().encode(JSON.stringify(value)).length;

/** @type {(changes: [string, any][]) => Entries[]} There is always one, if only to ask. */
function inBatches(changes) {
  /** @type {Entries[]} */
  const batches = [{}];
  let [bytes, count] = [0, 0];
  for (const [name, value] of changes) {
    const size = bytesOf([name, value]);
    if (bytes + size > BATCH_BYTES || count === BATCH_ENTRIES) {
      batches.push({});
      [bytes, count] = [0, 0];
    }
    batches[batches.length - 1][name] = value;
    [bytes, count] = [bytes + size, count + 1];
  }
  return batches;
}

/**
 * A reply with its further pages, or by default the whole save.
 * @type {(send: Send, first?: SyncReply) => Promise<SyncReply>}
 */
export async function readAll(send, first) {
  let reply = first ?? (await send({ revision: 0 }));
  const { id, entries } = reply;
  while (reply.more) {
    reply = await send({ revision: reply.revision });
    if (reply.id !== id) return readAll(send);
    Object.assign(entries, reply.entries);
  }
  return { ...reply, entries };
}

/**
 * @param {Store} store
 * @param {string} alphabet
 */
export function createSync(store, alphabet) {
  /** @type {Set<string>} What the server will not take, which must not hold up the rest. */
  const refused = new Set();

  /** @type {Synced | undefined} Progress that the store has yet to write. */
  let unwritten;

  /** @param {State} state */
  async function toSend(state) {
    const { unsent, lacksResult } = await compare(state);
    return { unsent: unsent.filter(([name]) => !refused.has(name)), lacksResult };
  }

  /**
   * False if another tab has synced since, which makes what follows from it out of date.
   * @param {Synced} from
   */
  function isLatest(from) {
    const { id, revision } = syncedOf(store.read());
    return id === from.id && revision === from.revision;
  }

  /**
   * Writing a long history would hold up the next row's letters, so in the middle of a game this
   * waits for the next write. Losing it is like losing a reply.
   * @type {(from: Synced, save: Synced) => void}
   */
  function noteProgress(from, save) {
    if (save === from || !isLatest(from)) return;
    unwritten = save.seen.results === from.seen.results ? save : undefined;
    (unwritten ? store.updateLazily : store.update)((state) => ({ ...state, save }));
  }

  /** @type {(send: Send, from: Synced, first?: SyncReply) => Promise<void>} */
  async function pull(send, from, first) {
    const { id, revision, entries, checksum: expected } = await readAll(send, first);
    const base = (first ? from : NEVER_SYNCED).seen;
    // These do not follow from what was seen: it is another save, or the server was restored.
    if (first && (id !== from.id || expected !== checksum(seenAfter(base, entries)))) {
      return pull(send, from);
    }
    if (!isLatest(from)) return;
    store.update((latest) => {
      const { state, seen } = receive(latest, entries, base, alphabet);
      return { ...state, save: { id, revision, seen } };
    });
  }

  /** @type {(send: Send, from: Synced, changes: [string, any][]) => Promise<void>} */
  async function push(send, from, changes) {
    let save = from;
    /** @type {SyncReply | undefined} */
    let missed;
    try {
      for (const batch of inBatches(changes)) {
        const seen = seenAfter(save.seen, batch);
        const reply = await send({
          revision: save.revision,
          changes: batch,
          checksum: checksum(seen),
        });
        const { id, revision, written } = reply;
        if (written) save = { id, revision, seen };
        else if (id !== save.id || revision !== save.revision) missed = reply;
        if (!written) break;
      }
    } finally {
      // Once for all the batches, since each write is of the whole state.
      noteProgress(from, save);
    }
    if (missed) await pull(send, save, missed);
  }

  /** @param {Send} send */
  async function exchange(send) {
    const state = store.read();
    const from = syncedOf(state);
    if (from === NEVER_SYNCED) return pull(send, from);
    const { unsent, lacksResult } = await toSend(state);
    if (lacksResult) return pull(send, from);
    for (const change of unsent) if (bytesOf(change) > BATCH_BYTES) refused.add(change[0]);
    const changes = unsent.filter(([name]) => !refused.has(name));
    await push(send, from, changes).catch((error) => {
      if (!hasCode(error, "invalid_entries")) throw error;
      for (const name of error.details.names) refused.add(name);
    });
  }

  const hasUnsent = async () => (await toSend(store.state())).unsent.length > 0;

  return {
    hasUnsent,
    hasRefused: () => refused.size > 0,
    /**
     * Returns once this device and the save agree, or throws the failed request's error.
     * @param {Send} send
     */
    async run(send) {
      do await exchange(send);
      while (await hasUnsent());
    },
    /** For when the player leaves. */
    writeProgress() {
      if (unwritten && store.read().save === unwritten) store.update((state) => state);
      unwritten = undefined;
    },
  };
}
