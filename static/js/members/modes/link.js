// A link that a member opens. A curator's is recorded: there is one attempt, and then replays.
/** @import { MemberMode } from "./member.js" */
import { addToolbarButton, toggleControl } from "../../board/toolbar.js";
import { say } from "../../language/wording.js";
import challenge from "../../modes/challenge.js";
import { puzzleOf } from "../../rules/game.js";
import { isPuzzle } from "../../rules/validation.js";
import { hasUsedAttempt } from "../record.js";

/** @type {MemberMode} */
export const memberLink = {
  ...challenge,

  async fetchPuzzle(_, api, id) {
    const found = await api.request(`puzzles/${/^\d{1,15}$/.test(id) ? id : 0}`, null, isPuzzle);
    if (found.date) return { redirect: `daily/${found.date}` };
    if (found.setId) return { redirect: `set/${found.setId}` };
    return { puzzle: { ...puzzleOf(found), ...(found.recorded && { recorded: true }) } };
  },

  notFound: {
    heading: say("That challenge link does not work"),
    text: say("It may have been cut short on its way to you. Ask your friend to send it again."),
  },

  firstGame(page) {
    const { wordId, recorded } = page.config.puzzle;
    // A `t` in the URL would make the one attempt look like a replay.
    if (recorded && !hasUsedAttempt(page.store.state(), wordId)) {
      history.replaceState(null, "", location.pathname);
    }
    return challenge.firstGame(page);
  },

  start({ config, store, go }, area) {
    if (!config.puzzle.recorded) return;
    const replay = () => go(`${location.pathname}?t=${Date.now().toString(36)}`);
    // Translators: A small button: play the same word again, for practice.
    const button = addToolbarButton(say("Replay"), replay);
    const draw = () => toggleControl(button, !!area.current().result);
    store.subscribe(draw);
    draw();
  },
};
