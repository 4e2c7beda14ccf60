// A move whose reply never came may have been counted, so it can only be sent again as it was.
/** @import { Game, GameRef, State } from "../rules/types.js" */
import { progress } from "../rules/game.js";
import { isSavedGame } from "./state.js";

/** Stands for giving up, where any other move is its guess. */
export const GIVE_UP = "";
// A game that is abandoned leaves its move behind, so only the latest are kept.
const MAX_KEPT = 10;

/** @type {(state: State, ref: GameRef) => string} */
const tryKey = (state, ref) =>
  `${ref.key} ${ref.puzzle.wordId} ${progress(state, ref).guesses.length + 1}`;

/**
 * The move that has been sent for a game's next try, if any.
 * @type {(state: State, ref: GameRef) => string | undefined}
 */
export function sentMove(state, ref) {
  const move = state.sent?.[tryKey(state, ref)];
  return typeof move === "string" && !state.results[ref.key] ? move : undefined;
}

/**
 * Records that move or, without one, forgets it. A first move comes with the game that it begins,
 * so that a daily begun in a tunnel is still a daily when the move arrives after midnight.
 * @type {(state: State, ref: GameRef, move?: string, game?: Game) => State}
 */
export function withSentMove({ sent, ...state }, ref, move, game) {
  const moves = Object.entries(sent ?? {}).filter(
    ([key]) => key !== ref.key && !key.startsWith(`${ref.key} `),
  );
  if (game) moves.push([ref.key, game]);
  if (move !== undefined) moves.push([tryKey(state, ref), move]);
  return moves.length ? { ...state, sent: Object.fromEntries(moves.slice(-MAX_KEPT)) } : state;
}

/**
 * The saved games, and those whose first move has had no reply.
 * @type {(state: State) => State["games"]}
 */
export function begunGames({ sent, games, results }) {
  const waiting = Object.entries(sent ?? {}).filter(
    ([key, game]) => isSavedGame(game) && !results[key],
  );
  return { .../** @type {State["games"]} */ (Object.fromEntries(waiting)), ...games };
}
