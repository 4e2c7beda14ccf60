// Safari clears a script's storage after seven days away, but not a cookie that the server set.
/** @import { Api } from "../api/client.js" */

/** @typedef {"member" | "save"} KeyKind */
/** @typedef {() => Pick<Storage, "getItem" | "setItem" | "removeItem">} GetStorage */

/**
 * Leaves a key where its edition's pages look for it. False if storage is blocked.
 * @type {(kind: KeyKind, root: string, key: string) => boolean}
 */
export function storeKey(kind, root, key) {
  try {
    localStorage.setItem(`wordle-${kind}:${root}`, key);
    return true;
  } catch {
    return false;
  }
}

/**
 * Neither function throws: what fails is tried again by the next page.
 * @param {KeyKind} kind
 * @param {{root: string, hasKey?: boolean}} config `hasKey`: the page came with the cookie.
 * @param {Pick<Api, "request">} api
 * @param {GetStorage} storage
 */
export function openKeyCookie(kind, { root, hasKey }, api, storage = () => localStorage) {
  // The end of the cookie's key. While this is stored, storage has not been cleared, so a missing
  // key was removed on purpose, even if removing the cookie failed.
  const note = `wordle-cookie:${root}`;

  /** @param {string | null} key Null removes the cookie. */
  async function keep(key) {
    try {
      const noted = storage().getItem(note);
      if (key ? hasKey && noted === key.slice(-4) : !hasKey && noted === null) return;
      storage().setItem(note, "");
      await api.request("key/keep", { kind, key }, () => true);
      hasKey = !!key;
      if (key) storage().setItem(note, key.slice(-4));
      else storage().removeItem(note);
    } catch {
      // Offline, or storage is blocked.
    }
  }

  /**
   * For a page that finds no key in storage.
   * @returns {Promise<string | null | undefined>} Undefined if it could not find out.
   */
  async function recall() {
    if (!hasKey) return null;
    try {
      if (storage().getItem(note) !== null) return keep(null).then(() => null);
      const reply = await api.request("key", null, () => true);
      if (reply.kind !== kind) return null;
      storage().setItem(note, reply.key.slice(-4));
      return reply.key;
    } catch {
      return undefined;
    }
  }

  return { keep, recall };
}
