/**
 * Leaves a key where its edition's pages look for it. False if storage is blocked.
 * @type {(kind: "member" | "save", root: string, key: string) => boolean}
 */
export function storeKey(kind, root, key) {
  try {
    localStorage.setItem(`wordle-${kind}:${root}`, key);
    return true;
  } catch {
    return false;
  }
}
