// A plain `iframe` saves in the frame's own storage, which is only ever read from here.
/** @import { Store } from "../../storage/store.js" */
import { hash } from "../../storage/hash.js";
import { merge } from "../../storage/merge.js";
import { readState } from "../../storage/state.js";

/**
 * Adds what the frame's own storage holds. Only the fields named here are shown to the host.
 * @param {Store} store
 * @param {string | null} text
 * @param {string} alphabet
 */
export function mergeOlderCopy(store, text, alphabet) {
  if (!text) return;
  // Merged again only if it has changed, or a game that was dropped since would come back.
  const olderCopy = hash(text);
  if (store.state().olderCopy === olderCopy) return;
  const { games, results, opening, settings, sets, gameIds, sent } = readState(
    text,
    alphabet,
  ).state;
  store.update((state) => ({
    ...{ sets, gameIds, sent },
    ...merge(state, { games, results, opening }),
    ...(!state.settings.rulesSeen && { settings }),
    olderCopy,
  }));
}
