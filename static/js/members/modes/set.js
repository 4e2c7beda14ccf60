// A set that a member plays. Each word has one attempt, and only after them all is there a replay.
/** @import { Page } from "../../pages/page.js" */
/** @import { Puzzle } from "../../rules/types.js" */
/** @import { MemberMode } from "./member.js" */
import { ApiError } from "../../api/client.js";
import { say } from "../../language/wording.js";
import { createSetMode } from "../../modes/set.js";
import { isPuzzle } from "../../rules/validation.js";
import { currentWord, moveTo, setOf } from "../../storage/set-progress.js";
import { hasUsedAttempt } from "../record.js";

/** @param {Page} page */
const firstUnplayed = (page) =>
  setOf(page).puzzles.find(({ wordId }) => !hasUsedAttempt(page.store.state(), wordId));

/** @type {NonNullable<MemberMode["fetchPuzzle"]>} */
export async function fetchSet(config, api) {
  const id = Number(config.set?.id);
  const found = await api.request(`sets/${id}`, null, (set) => set.puzzles?.every(isPuzzle));
  if (!found.puzzles.length) throw new ApiError("not_found");
  // Each kind of list has a page of its own, and the server sent this one without knowing which.
  if (found.spelling !== (config.screen === "spelling")) {
    return { redirect: `set/${id}${found.spelling ? "?spelling" : ""}` };
  }
  const puzzles = found.puzzles.map((/** @type {Puzzle} */ each) => ({
    ...each,
    recorded: true,
  }));
  return { set: { id, title: found.title, puzzles }, puzzle: puzzles[0] };
}

/** @type {MemberMode} */
export const memberSet = {
  ...createSetMode({
    mayRestart: (page) => !firstUnplayed(page),
    restartNote: say("You can start again for practice. A replay is not recorded."),
  }),

  fetchPuzzle: fetchSet,

  notFound: {
    heading: say("That list of words is not here"),
    text: say("The link may have been cut short, or the list removed. Ask for it again."),
  },

  firstGame(page) {
    const { config, store } = page;
    const set = setOf(page);
    document.title = `${set.title} · ${config.siteName}`;
    // Another device may have gone further, or the curator have added a word since a replay began.
    const next = firstUnplayed(page);
    if (next) store.update((state) => moveTo(state, set, next.wordId, ""));
    return currentWord(store.state(), set);
  },
};
