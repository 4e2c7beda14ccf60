// A set's words are saved as challenges. Each round through the set gives their keys a new suffix.
/** @import { Config, GameRef, State } from "../rules/types.js" */
import { progress } from "../rules/game.js";
import { challengeKey } from "../rules/saved-games.js";

/** @typedef {NonNullable<Config["set"]>} WordSet */

/** @type {(page: {config: Config}) => WordSet} */
export const setOf = ({ config }) => /** @type {WordSet} */ (config.set);

/** @type {(state: State, set: WordSet) => string} */
function roundOf(state, { id }) {
  const round = state.sets?.[id]?.round;
  return typeof round === "string" ? round : "";
}

/**
 * Each word of the current round, with what is saved for it.
 * @param {State} state
 * @param {WordSet} set
 */
export function wordsOf(state, set) {
  const { id, title, puzzles } = set;
  return puzzles.map((puzzle, index) => {
    /** @type {GameRef} */
    const ref = {
      key: challengeKey(puzzle.wordId, `set${roundOf(state, set)}`),
      puzzle: { ...puzzle, set: { id, title, position: index + 1 } },
    };
    return { ref, ...progress(state, ref) };
  });
}

/**
 * The first word that is not finished.
 * @type {(state: State, set: WordSet) => GameRef | undefined}
 */
export const nextWord = (state, set) => wordsOf(state, set).find(({ result }) => !result)?.ref;

/**
 * The word on the board. A finished one stays until the player moves on.
 * @type {(state: State, set: WordSet) => GameRef}
 */
export function currentWord(state, set) {
  const refs = wordsOf(state, set).map(({ ref }) => ref);
  return refs.find(({ puzzle }) => puzzle.wordId === state.sets?.[set.id]?.wordId) ?? refs[0];
}

/**
 * Whether a curator has replaced or removed the word that the player was on.
 * @type {(state: State, set: WordSet) => boolean}
 */
export function hasLostPlace(state, set) {
  const saved = state.sets?.[set.id]?.wordId;
  return !!saved && !set.puzzles.some(({ wordId }) => wordId === saved);
}

/** @type {(state: State, set: WordSet, wordId: number, round?: string) => State} */
export const moveTo = (state, set, wordId, round = roundOf(state, set)) => ({
  ...state,
  sets: { ...state.sets, [set.id]: { round, wordId } },
});

/**
 * Begins another round. Finished games stay in the statistics, and unfinished ones go.
 * @type {(state: State, set: WordSet, now: number) => State}
 */
export function startAgain(state, set, now) {
  const games = { ...state.games };
  for (const { ref } of wordsOf(state, set)) delete games[ref.key];
  return moveTo({ ...state, games }, set, set.puzzles[0].wordId, now.toString(36));
}
