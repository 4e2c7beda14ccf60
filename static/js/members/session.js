/** @typedef {ReturnType<typeof openSession>} Session */

/**
 * The signed-in member's token. Where storage is blocked, it lasts as long as the page.
 * @param {string} key
 * @param {string} gamesKey Where their games are stored. Signing out removes them.
 * @param {() => Pick<Storage, "getItem" | "setItem" | "removeItem">} storage
 */
export function openSession(key, gamesKey, storage = () => localStorage) {
  function stored() {
    try {
      return storage().getItem(key);
    } catch {
      return null;
    }
  }

  let lastStored = stored();
  let token = lastStored;

  /** @param {string | null} next */
  function setToken(next) {
    token = next;
    try {
      if (next !== stored()) {
        // Removed first, so that a full storage cannot keep the previous member's.
        storage().removeItem(key);
        if (next) storage().setItem(key, next);
      }
    } catch {
      // It stays in memory.
    }
    lastStored = stored();
  }

  const isStored = () => !!token && stored() === token;

  /** Whether another tab has signed someone else in, or this member out. */
  const hasChangedElsewhere = () => stored() !== lastStored;

  function clearGames() {
    if (hasChangedElsewhere()) return;
    try {
      storage().removeItem(gamesKey);
    } catch {
      // Blocked storage holds none.
    }
  }

  return {
    token: () => token,
    setToken,
    isStored,
    clearGames,
    hasChangedElsewhere,
    /** Throws once the member has signed out, so that a late reply writes nothing back. */
    storage() {
      if (!isStored()) throw new Error("This browser does not hold the member's token.");
      return storage();
    },
    signOut() {
      setToken(null);
      clearGames();
    },
  };
}
