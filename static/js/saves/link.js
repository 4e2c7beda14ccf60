// This device's link to a save: getting its key, joining an earlier save to it, and letting it go.
/** @import { Api } from "../api/client.js" */
/** @import { Config } from "../rules/types.js" */
/** @import { GetStorage } from "../storage/key-cookie.js" */
/** @import { Store } from "../storage/store.js" */
/** @import { ShownCode } from "../codes/panel.js" */
/** @import { Send } from "./sync.js" */
import { ApiError, hasCode } from "../api/client.js";
import { isShownCode } from "../codes/panel.js";
import { isObject } from "../rules/validation.js";
import { openKeyCookie } from "../storage/key-cookie.js";
import { openSaveKeys } from "../storage/save-key.js";
import { receive } from "./changes.js";
import { entriesOf } from "./entries.js";
import { NEVER_SYNCED } from "./seen.js";
import { bytesOf, createSync, readAll } from "./sync.js";

/** @typedef {ReturnType<typeof openLink>} Link */

const MOST_BYTES = 5 * 1024 * 1024;

/** @type {(reply: any) => boolean} */
const isSyncReply = (reply) => Number.isSafeInteger(reply.revision) && isObject(reply.entries);

/**
 * @param {Pick<Config, "root" | "alphabet" | "hasKey">} config
 * @param {Store} store
 * @param {(key?: string) => Pick<Api, "request">} apiFor With a key, its requests carry that.
 * @param {GetStorage} [storage]
 */
export function openLink(config, store, apiFor, storage) {
  const keys = openSaveKeys(config.root, storage);
  const cookie = openKeyCookie("save", config, apiFor(), storage);
  const sync = createSync(store, config.alphabet);
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();
  let hasRecalled = false;

  /** @type {<T>(work: () => Promise<T>) => () => Promise<T>} */
  const inTurn = (work) => () => (queue = queue.then(work, work));

  /** @type {(key: string, path: string, body?: object, isValid?: (reply: any) => boolean) => Promise<any>} */
  const post = (key, path, body = {}, isValid = () => true) =>
    apiFor(key).request(`save/${path}`, body, isValid);

  /** @type {(key: string, current?: string) => Send} */
  const sender =
    (key, current = key) =>
    async (body) => {
      const reply = await post(key, "sync", body, isSyncReply);
      // Unlinked or cleared meanwhile, so the reply must not be stored.
      if (keys.get("current") !== current) throw new ApiError("unlinked");
      return reply;
    };

  /** After Safari has cleared storage. A key from a code must not take the place of that one. */
  async function recall() {
    if (hasRecalled || keys.get("last")) return;
    const key = await cookie.recall();
    if (key === undefined) throw new ApiError("offline");
    hasRecalled = true;
    if (key) keys.set("last", key);
    if (key && !keys.get("current")) keys.set("current", key);
  }

  /**
   * Copies the earlier save into the new one, and has its other devices follow.
   * @type {(key: string, last: string) => Promise<void>}
   */
  async function join(key, last) {
    try {
      const { entries, revision } = await readAll(sender(last, key));
      store.update((state) => receive(state, entries, NEVER_SYNCED.seen, config.alphabet).state);
      await sync.run(sender(key));
      await post(key, "join", { key: last, revision });
    } catch (error) {
      if (hasCode(error, "out_of_step")) return join(key, last);
      // If it is the new save that has gone, the sync that follows finds out.
      if (!hasCode(error, "no_save")) throw error;
    }
  }

  async function forget() {
    keys.set("current", null);
    keys.set("last", null);
    hasRecalled = true;
    store.update(({ save, ...state }) => state);
    await cookie.keep(null);
  }

  /** @returns {Promise<boolean>} Whether the key is new to this device. */
  async function run() {
    await recall();
    const [key, last] = [keys.get("current"), keys.get("last")];
    if (store.problem() === "newer") throw new ApiError("unsaved");
    if (!key) return false;
    try {
      if (last && last !== key) await join(key, last);
      else await cookie.keep(key);
      await sync.run(sender(key));
    } catch (error) {
      if (hasCode(error, "no_save") && keys.get("current") === key) {
        if (last && last !== key && keys.set("current", last)) return run();
        await forget();
      }
      throw error;
    }
    keys.set("last", key);
    await cookie.keep(key);
    return key !== last;
  }

  async function start() {
    if (bytesOf(entriesOf(store.read())) > MOST_BYTES) throw new ApiError("save_full");
    const { key } = await apiFor().request("save", {}, (reply) => typeof reply.key === "string");
    // Another tab may have started one meanwhile, which is then joined to this.
    const other = keys.get("current");
    if (keys.set("last", other ?? key) && keys.set("current", key)) return;
    keys.set("last", other);
    await post(key, "delete");
    throw new ApiError("unsaved");
  }

  return {
    isLinked: () => !!keys.get("current"),
    hasUnsent: sync.hasUnsent,
    hasRefused: sync.hasRefused,
    writeProgress: sync.writeProgress,
    sync: inTurn(run),
    /** @type {() => Promise<ShownCode>} Starts a save, unless there is one. */
    code: inTurn(async () => {
      await run().catch((error) => hasCode(error, "no_save") || Promise.reject(error));
      if (!keys.get("current")) await start().then(run);
      return post(String(keys.get("current")), "code", {}, isShownCode);
    }),
    unlink: forget,
    deleteSave: inTurn(async () => {
      for (const key of new Set([keys.get("last"), keys.get("current")])) {
        if (!key) continue;
        await post(key, "delete").catch((e) => hasCode(e, "no_save") || Promise.reject(e));
      }
      await forget();
    }),
  };
}
