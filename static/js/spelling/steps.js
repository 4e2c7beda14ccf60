// The order of a spelling list: each word, and then those that were missed, again for practice.
/** @import { GameRef, Result, State } from "../rules/types.js" */
/** @import { WordSet } from "../storage/set-progress.js" */
import { progress } from "../rules/game.js";
import { wordsOf } from "../storage/set-progress.js";

/** @typedef {{ref: GameRef, result?: Result, number: number, total: number}} Step */

/** @type {(result?: Result) => boolean} */
export const isRightFirstTime = (result) => !!result?.won && result.tries === 1;

/**
 * Practice is saved under keys of its own, and sent as a replay, so it changes no mark.
 * @type {(state: State, set: WordSet) => Step[]}
 */
export function stepsOf(state, set) {
  const words = wordsOf(state, set).map(({ ref }) => ref);
  const resultOf = (/** @type {GameRef} */ ref) => progress(state, ref).result;
  const missed = words
    .filter((ref) => resultOf(ref) && !isRightFirstTime(resultOf(ref)))
    .map(({ key, puzzle }) => ({ key: `${key}-again`, puzzle: { ...puzzle, replay: true } }));
  return [words, missed].flatMap((refs) =>
    refs.map((ref, at) => ({ ref, result: resultOf(ref), number: at + 1, total: refs.length })),
  );
}

/** @type {(state: State, set: WordSet) => Step | undefined} */
export const nextStep = (state, set) => stepsOf(state, set).find(({ result }) => !result);
