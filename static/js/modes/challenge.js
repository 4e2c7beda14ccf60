// A word that a friend or a curator chose, at challenge/<id>.
/** @import { Mode } from "../play/mode.js" */
import { challengeKey } from "../rules/saved-games.js";

/** @satisfies {Mode} */
const challenge = {
  firstGame({ config: { puzzle } }) {
    // Each link to a word has its own `t`, and so its own game.
    const suffix = new URLSearchParams(location.search).get("t")?.slice(0, 40);
    return { key: challengeKey(puzzle.wordId, suffix), puzzle };
  },

  statisticsTab: "other",
};

export default challenge;
