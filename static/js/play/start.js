/** @import { Page } from "../pages/page.js" */
/** @import { PlayArea } from "./area.js" */
import { startRules } from "../dialogs/rules/index.js";
import { createPlayArea } from "./area.js";
import { watchGameEnd } from "./game-end.js";
import { enterGuess, showMoveError } from "./guessing.js";
import { contextOf, endGame } from "./moves.js";
import { resendWhenOnline } from "./resending.js";
import { startToolbar } from "./toolbar-actions.js";

/**
 * Starts the game on a page that has a board.
 * @param {Page} page
 */
export function startPlaying(page) {
  const context = contextOf(page);
  /** @type {PlayArea} */
  const area = createPlayArea(page, (word, signal) =>
    enterGuess(page, area, context, word, signal),
  );
  page.gameKey = () => area.ref().key;

  startToolbar(page, area, context, watchGameEnd(page, area));
  page.mode.start?.(page, area);
  // A saved game whose rows already decide it needs only its word from the server.
  if (area.current().over && !area.current().result) {
    endGame(context, area.ref()).catch((error) => showMoveError(page, area, error));
  }
  resendWhenOnline(area);
  window.postToParentFrame?.(page, area);
  startRules(page, area);
}
