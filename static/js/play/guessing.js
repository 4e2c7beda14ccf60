/** @import { Page } from "../pages/page.js" */
/** @import { PlayArea } from "./area.js" */
/** @import { MoveContext } from "./moves.js" */
import { explain, hasCode } from "../api/client.js";
import { say } from "../language/wording.js";
import { GIVE_UP } from "../storage/sent-moves.js";
import { notice, toast } from "../ui/messages.js";
import { dropGame, endGame, submitGuess } from "./moves.js";

/**
 * Tells the player why a move failed.
 * @type {(page: Page, area: PlayArea, error: unknown, wasGuess?: boolean) => false}
 */
export function showMoveError(page, area, error, wasGuess) {
  const problem = explain(error);
  if (hasCode(error, "not_found")) {
    dropGame(page.store, area.ref().key);
    toast(say("{problem} It does not count as a loss.", { problem }));
    page.mode.replacePuzzle?.(page, area);
  } else if (area.sent() !== undefined) {
    notice("waiting", say("Your move is waiting. It will be sent when the connection is back."));
  } else {
    const mayRetry = wasGuess && !hasCode(error, "closed", "members_only");
    // Translators: {problem} is a whole sentence. Call Enter what its key is called.
    toast(mayRetry ? say("{problem} Press Enter to try again.", { problem }) : problem);
  }
  return false;
}

/**
 * What Enter does with a full row, or with a move that had no reply. Returns whether the word used a try.
 * @param {Page} page
 * @param {PlayArea} area
 * @param {MoveContext} context
 * @param {string} word
 * @param {AbortSignal} signal
 */
export async function enterGuess(page, area, context, word, signal) {
  toast();
  await page.mode.beforeGuess?.(page, area, signal);
  const ref = area.ref();
  if (!ref.key || signal.aborted) return false;
  try {
    const reason = await (word === GIVE_UP
      ? endGame(context, ref)
      : submitGuess(context, ref, word, signal));
    if (signal.aborted) return false;
    if (reason) area.reject(reason);
    return !reason;
  } catch (error) {
    return !signal.aborted && showMoveError(page, area, error, true);
  }
}
