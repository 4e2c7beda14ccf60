/** @typedef {ReturnType<typeof openPass>} Pass */

/**
 * The token of whoever plays in this browser. Where storage is blocked, it lasts as long as the page.
 * @param {string} key
 * @param {string} gamesKey Where their games are, which go when they do.
 * @param {() => Pick<Storage, "getItem" | "setItem" | "removeItem">} storage
 */
export function openPass(key, gamesKey, storage = () => localStorage) {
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
  function hold(next) {
    token = next;
    try {
      if (next !== stored()) {
        // Removed first, so that a full storage cannot keep the member before.
        storage().removeItem(key);
        if (next) storage().setItem(key, next);
      }
    } catch {
      // It stays in memory.
    }
    lastStored = stored();
  }

  const isKept = () => !!token && stored() === token;

  /** Whether another tab has let someone else in, or this member out. */
  const hasChangedHands = () => stored() !== lastStored;

  function dropGames() {
    if (hasChangedHands()) return;
    try {
      storage().removeItem(gamesKey);
    } catch {
      // Blocked storage holds none.
    }
  }

  return {
    token: () => token,
    hold,
    isKept,
    dropGames,
    hasChangedHands,
    /** Closed to this tab once the member has gone, so that a late reply writes nothing back. */
    storage() {
      if (!isKept()) throw new Error("This browser does not hold the member's token.");
      return storage();
    },
    forget() {
      hold(null);
      dropGames();
    },
  };
}
