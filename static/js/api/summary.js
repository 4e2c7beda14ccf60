/** @import { Store } from "../storage/store.js" */
/** @import { Api } from "./client.js" */

/**
 * A finished game's definition, note and crowd. The card can do without them, so a failure is null.
 * A `display` that differs from the tiles is saved, for lists of past games.
 * @param {{store: Store, api: Api}} page
 * @param {string} key
 */
export async function fetchSummary({ store, api }, key) {
  const result = store.state().results[key];
  if (!result?.guesses) return null;
  // With its id, a game that was given up long ago would be counted again.
  const asked = { ...result, ...(result.gaveUp && { gameId: undefined }) };
  const summary = await api.summary(asked).catch(() => null);
  const display = summary?.display;
  if (typeof display === "string" && display !== (result.display ?? result.word)) {
    store.update((state) =>
      state.results[key]?.wordId === result.wordId
        ? { ...state, results: { ...state.results, [key]: { ...state.results[key], display } } }
        : state,
    );
  }
  return summary;
}
