/** @import { State } from "../rules/types.js" */
import { withGameId } from "../storage/game-id.js";
import { hash } from "../storage/hash.js";
import { syncedOf } from "./seen.js";

/**
 * Reserves the id that every device of this save gives a game, so that the server counts it once
 * even if two of them begin it without having synced. Null if there is nothing to change.
 * @type {(state: State, key: string) => State | null}
 */
export function withSharedGameId(state, key) {
  const { id } = syncedOf(state);
  const isSent = Object.keys(state.sent ?? {}).some((move) => move.startsWith(`${key} `));
  if (!id || !key || isSent || state.games[key] || state.results[key]) return null;
  const gameId = [id + key, key + id]
    .map((text) => hash(text).toString(36).padStart(7, "0"))
    .join("");
  return state.gameIds?.[key] === gameId ? null : withGameId(state, key, gameId);
}
