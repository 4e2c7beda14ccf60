// Safari clears a script's storage after seven days away, but not a cookie that the server set.
/** @import { Api } from "../api/client.js" */

/** @typedef {"member" | "save"} KeyKind */
/** @typedef {() => Pick<Storage, "getItem" | "setItem" | "removeItem">} GetStorage */

/** @type {(key: string) => string} It changes each month, which renews the cookie long before it ends. */
const noteFor = (key) => `${key.slice(-4)} ${new Date().toISOString().slice(0, 7)}`;

/**
 * Neither function throws: what fails is tried again by the next page.
 * @param {KeyKind} kind
 * @param {{root: string, hasKey?: boolean}} config `hasKey`: the page came with the cookie.
 * @param {Pick<Api, "request">} api
 * @param {GetStorage} storage
 */
export function openKeyCookie(kind, { root, hasKey }, api, storage = () => localStorage) {
  // While this is stored, storage has not been cleared, so a missing key was removed on purpose,
  // even if removing the cookie failed.
  const note = `wordle-cookie:${root}`;

  /** @param {string | null} key Null removes the cookie. */
  async function keep(key) {
    try {
      const noted = storage().getItem(note);
      if (key ? hasKey && noted === noteFor(key) : !hasKey && noted === null) return;
      storage().setItem(note, "");
      await api.request("key/keep", { kind, key }, () => true);
      hasKey = !!key;
      if (key) storage().setItem(note, noteFor(key));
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
      storage().setItem(note, "");
      return reply.key;
    } catch {
      return undefined;
    }
  }

  return { keep, recall };
}
