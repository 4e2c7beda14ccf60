// The protocol. A device may write only at the save's latest revision. At any other it is given
// what it has missed, merges that, and tries again. Any request may be lost or repeated.
/** @import { State } from "../rules/types.js" */
/** @import { Store } from "../storage/store.js" */
/** @import { Synced } from "./changes.js" */
/** @import { Entries } from "./entries.js" */
import { hasCode } from "../api/client.js";
import {
  checksum,
  lacksResult,
  NEVER_SYNCED,
  receive,
  seenAfter,
  syncedOf,
  unsent,
} from "./changes.js";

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
const BATCH_BYTES = 100_000;
const BATCH_ENTRIES = 500;

/** @type {(value: unknown) => number} */
export const bytesOf = (value) => new TextEncoder().encode(JSON.stringify(value)).length;

/** @type {(changes: [string, any][]) => Entries} */
function firstBatch(changes) {
  let bytes = 0;
  /** @type {Entries} */
  const batch = {};
  for (const [name, value] of changes.slice(0, BATCH_ENTRIES)) {
    if (bytes > BATCH_BYTES) break;
    batch[name] = value;
    bytes += bytesOf([name, value]);
  }
  return batch;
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

  /** @type {(state: State) => [string, any][]} */
  const waiting = (state) => unsent(state).filter(([name]) => !refused.has(name));

  /**
   * Unless another tab has synced since `from`, which would make the change out of date.
   * @type {(from: Synced, change: (state: State) => State) => void}
   */
  function update(from, change) {
    const { id, revision } = syncedOf(store.read());
    if (id === from.id && revision === from.revision) store.update(change);
  }

  /** @type {(send: Send, from: Synced, first?: SyncReply) => Promise<void>} */
  async function pull(send, from, first) {
    const { id, revision, entries, checksum: expected } = await readAll(send, first);
    const base = first ? from.seen : {};
    // These do not follow from what was seen: it is another save, or the server was restored.
    if (first && (id !== from.id || expected !== checksum(seenAfter(base, entries)))) {
      return pull(send, from);
    }
    update(from, (latest) => {
      const { state, seen } = receive(latest, entries, base, alphabet);
      return { ...state, save: { id, revision, seen } };
    });
  }

  /**
   * One exchange. Returns whether it left nothing to send or to receive.
   * @type {(send: Send) => Promise<boolean>}
   */
  async function step(send) {
    const state = store.read();
    const from = syncedOf(state);
    if (from === NEVER_SYNCED || lacksResult(state)) {
      await pull(send, from);
      return !waiting(store.read()).length;
    }
    const changes = firstBatch(waiting(state));
    for (const name in changes) {
      // So that a batch is never more than twice its size.
      if (bytesOf([name, changes[name]]) > BATCH_BYTES) return !refused.add(name);
    }
    const seen = seenAfter(from.seen, changes);
    const reply = await send({ revision: from.revision, changes, checksum: checksum(seen) });
    const { id, revision } = reply;
    if (reply.written) update(from, (latest) => ({ ...latest, save: { id, revision, seen } }));
    else if (id !== from.id || revision !== from.revision) await pull(send, from, reply);
    return !waiting(store.read()).length;
  }

  return {
    hasUnsent: () => waiting(store.state()).length > 0,
    hasRefused: () => refused.size > 0,
    /**
     * Returns once this device and the save agree, or throws the failed request's error.
     * @param {Send} send
     */
    async run(send) {
      for (;;) {
        try {
          if (await step(send)) return;
        } catch (error) {
          if (!hasCode(error, "invalid_entries")) throw error;
          for (const name of /** @type {any} */ (error).details.names) refused.add(name);
        }
      }
    },
  };
}
