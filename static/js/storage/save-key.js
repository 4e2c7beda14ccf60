// A save's key lies outside the state, which goes into backups.

/** @type {(root: string) => string} Where /go leaves it too. */
const nameOf = (root) => `wordle-save:${root}`;

/** @param {string} root */
export function hasSaveKey(root) {
  try {
    return !!localStorage.getItem(nameOf(root));
  } catch {
    return false;
  }
}

/**
 * `last` is the key that was last synced, which differs once a code has brought another.
 * @param {string} root
 * @param {() => Pick<Storage, "getItem" | "setItem" | "removeItem">} storage
 */
export function openSaveKeys(root, storage = () => localStorage) {
  const names = { current: nameOf(root), last: nameOf(`last:${root}`) };
  return {
    /** @param {keyof typeof names} which */
    get(which) {
      try {
        return storage().getItem(names[which]);
      } catch {
        return null;
      }
    },
    /** @type {(which: keyof typeof names, key: string | null) => boolean} False if it cannot be stored. */
    set(which, key) {
      try {
        if (key) storage().setItem(names[which], key);
        else storage().removeItem(names[which]);
        return true;
      } catch {
        return false;
      }
    },
  };
}
