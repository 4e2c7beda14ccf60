// Links and sets, at which a member has one attempt. Only after it is there a replay.
/** @import { Page } from "../pages/page.js" */
/** @import { WordSet } from "../core/sets.js" */
import { moveTo } from "../core/sets.js";
import { say } from "../core/wording.js";
import { startPlaying } from "../play/playing.js";
import { startSet } from "../screens/set.js";
import { offerControl } from "../ui/bar.js";
import { button } from "../ui/controls.js";
import { byId } from "../ui/dom.js";
import { isSpent } from "./record.js";

/** @param {Page} page */
export function startMembersSet(page) {
  const { config, store } = page;
  const set = /** @type {WordSet} */ (config.set);
  // Another device may have gone further, or the curator have added a word since a replay began.
  const next = set.puzzles.find(({ wordId }) => !isSpent(store.state(), wordId));
  if (next) store.update((state) => moveTo(state, set, next.wordId, ""));
  document.title = `${set.title} · ${config.siteName}`;
  startSet(page);
}

/** @param {Page} page */
export function startMembersBoard(page) {
  const { config, store } = page;
  const { wordId, recorded } = config.puzzle;
  if (!recorded) return void startPlaying(page);
  // A link's `t` names a new game, which the one attempt must not be taken for.
  if (!isSpent(store.state(), wordId)) history.replaceState(null, "", location.pathname);
  const area = startPlaying(page);
  const again = () => page.go(`${location.pathname}?t=${Date.now().toString(36)}`);
  // Translators: A small button: play the same word again, for practice.
  const replay = button(say("Replay"), again, "chip");
  const offer = () => offerControl(replay, !!area.current().result);
  byId("aids").append(replay);
  store.subscribe(offer);
  offer();
}
