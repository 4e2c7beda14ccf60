// The server's word and rows, as the games and results that the board draws.
/** @import { Game, GameRef, Puzzle, Result, State } from "../rules/types.js" */
/** @import { Scene } from "./types.js" */
import { progress } from "../rules/game.js";

/** @type {(puzzle: Puzzle) => GameRef} */
export const refOf = (puzzle) => ({ key: `race-${puzzle.wordId}`, puzzle });

/**
 * A scene may be older than a guess's reply, so it never takes a row away. Unless the word is open,
 * the game becomes a result, which takes no more letters.
 * @type {(state: State, ref: GameRef, scene: Scene) => State}
 */
export function withScene(state, ref, { stage, guesses: sent = [], answer }) {
  const { guesses: own, result } = progress(state, ref);
  const guesses = sent.length > own.length ? sent : own;
  const game = /** @type {Game} */ ({ ...ref.puzzle, hardMode: false, guesses });
  if (stage === "word" && !result?.word) {
    const { [ref.key]: reopened, ...results } = state.results;
    return { ...state, games: { [ref.key]: game }, results };
  }
  const finished = /** @type {Result} */ ({ ...result, ...game, display: answer?.display });
  return { ...state, games: {}, results: { [ref.key]: finished } };
}
