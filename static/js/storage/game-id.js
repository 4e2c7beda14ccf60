/** @import { GameRef, State } from "../rules/types.js" */
import { progress } from "../rules/game.js";
import { isGameId } from "../rules/validation.js";

// A game that never gets an accepted guess leaves its id behind, so only the latest are kept.
const MAX_RESERVED = 10;

/** 96 bits, as 21 letters and digits. */
export const randomId = () =>
  [...crypto.getRandomValues(new Uint32Array(3))]
    .map((part) => part.toString(36).padStart(7, "0"))
    .join("");

/**
 * The random id by which the server counts a game once.
 * @type {(state: State, ref: GameRef) => string}
 */
export const gameIdOf = (state, ref) =>
  [progress(state, ref).game?.gameId, state.gameIds?.[ref.key]].find(isGameId) ?? randomId();

/**
 * Keeps an id until its game is saved, so that a retry, a reload and another tab all send it.
 * @type {(state: State, key: string, id: string) => State}
 */
export function withGameId(state, key, id) {
  const reserved = Object.entries({ ...state.gameIds, [key]: id });
  return { ...state, gameIds: Object.fromEntries(reserved.slice(-MAX_RESERVED)) };
}

/**
 * Ends a reservation, once the game itself holds the id.
 * @type {(state: State, key: string) => State}
 */
export function releaseGameId({ gameIds, ...state }, key) {
  const { [key]: released, ...others } = gameIds ?? {};
  return Object.keys(others).length ? { ...state, gameIds: others } : state;
}
