/** @import { Analysis } from "../dialogs/coach/comments.js" */
/** @import { Api, Played } from "./client.js" */
import { gameBody } from "./client.js";

/** @param {Played} played */
const analysisBody = (played) => ({
  ...gameBody(played),
  hardMode: !!played.hardMode,
  // A hint saved by 1.0.0 has no try, and one followed by giving up informed no guess.
  hints: played.hints?.filter((hint) => Number(hint.try) <= Number(played.guesses?.length)),
});

/**
 * The coach's review of a finished game.
 * @type {(api: Api, played: Played) => Promise<Analysis>}
 */
export const fetchAnalysis = (api, played) =>
  api.request("analysis", analysisBody(played), ({ turns }) => Array.isArray(turns));
