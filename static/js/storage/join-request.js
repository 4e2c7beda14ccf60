import { randomId } from "./game-id.js";

/**
 * The id that makes asking to join again safe. It outlasts the page until a reply has come.
 * @param {string} key
 */
export function openJoinRequest(key) {
  let id = randomId();
  try {
    id = localStorage.getItem(key)?.match(/^\w{21}$/)?.[0] ?? id;
    localStorage.setItem(key, id);
    return { id, close: () => localStorage.removeItem(key) };
  } catch {
    return { id, close() {} };
  }
}
