/** @import { Config } from "../../rules/types.js" */
/** @import { Copy, Load, Save } from "../messages.js" */
import { storageKeys } from "../../ui/config.js";
import { isCopy, openHostStore } from "./host-store.js";
import { followHost } from "./look.js";
import { mergeOlderCopy } from "./older-copy.js";
import { isAllowed } from "./origins.js";

/** What a plain `iframe` has saved. Undefined where the frame's own storage is denied. */
function readOwnStorage() {
  try {
    return localStorage.getItem(storageKeys().key);
  } catch {
    return undefined;
  }
}

/**
 * Talks to the page whose embed.js made this frame. Resolves once the game may start.
 * @param {string} root The edition's path.
 * @param {string[]} allowed The sites that may frame it.
 * @returns {Promise<void>}
 */
export function connectToHost(root, allowed) {
  const host = window.name.split(" ")[1] ?? "";
  if (!isAllowed(host, [...allowed, origin])) return Promise.resolve();
  /** @param {Load | Save} message */
  const post = (message) => parent.postMessage(message, host);
  const takeLook = followHost();
  /** @type {Copy | undefined} */
  let latest;
  /** @type {ReturnType<typeof openHostStore> | undefined} */
  let opened;

  /**
   * A member's page and a curator's preview have stores of their own, and never call this.
   * @param {Config} config
   */
  function openStore(config) {
    if (!latest) return undefined;
    const own = readOwnStorage();
    // Where the host can keep nothing and the frame can, the frame does, as a plain one would.
    if (!latest.canSave && latest.text === null && own !== undefined) return undefined;
    opened = openHostStore(config, latest, post);
    mergeOlderCopy(opened.store, own ?? null, config.alphabet);
    return opened.store;
  }
  window.openHostStore = openStore;

  return new Promise((resolve) => {
    addEventListener("message", ({ source, origin, data }) => {
      if (source !== parent || origin !== host) return;
      if (data?.type === "wordle:look") takeLook(data);
      else if (data?.type === "wordle:saved") opened?.onSaved(data);
      else if (data?.type === "wordle:copy" && isCopy(data)) {
        latest = data;
        opened?.onCopy(data);
        resolve();
      }
    });
    post({ type: "wordle:load", root });
  });
}
