/** @import { GameRef } from "../core/types.js" */
/** @import { Session } from "../session/moves.js" */
/** @import { Page } from "../pages/page.js" */
import { progress } from "../core/game.js";
import { ApiError, explain } from "../session/api.js";
import { dropGame, endGame, playGuess } from "../session/moves.js";
import { toast } from "../ui/messages.js";
import { startAids } from "./aids.js";
import { dealPractice } from "./dealing.js";
import { watchEnding } from "./ending.js";
import { watchMidnight } from "./midnight.js";

/**
 * @typedef {object} PlayArea
 * @property {() => GameRef} ref
 * @property {(ref: GameRef) => void} open
 * @property {(message: string) => void} refuse
 * @property {{draft: () => string, clear: () => void}} typing
 */

/**
 * Everything that a board does beyond typing. Returns the function that submits a word.
 * @param {Page} page
 * @param {PlayArea} area
 */
export function startGuessing(page, area) {
  const { config, store, api, clock } = page;
  /** @type {Session} */
  const session = { store, api, now: Date.now, today: clock.today };
  const days = watchMidnight(page, area);
  const current = () => progress(store.state(), area.ref());

  /** @type {Promise<unknown> | undefined} */
  let dealing;
  /** @param {number} length */
  function deal(length = area.ref().puzzle.length) {
    area.open({ key: "", puzzle: { ...config.puzzle, length } });
    dealing = dealPractice(session, area);
    return dealing;
  }

  function playAgain() {
    area.typing.clear();
    if (config.page === "practice") void deal();
    else location.assign(`${config.root}practice`);
  }

  const showResults = watchEnding(page, area, playAgain);

  /** @param {unknown} error */
  function fail(error, advice = "") {
    if (!(error instanceof ApiError && error.code === "not_found")) {
      return toast(explain(error) + advice);
    }
    dropGame(store, area.ref().key);
    toast(`${error.message} It does not count as a loss.`);
    if (config.page === "practice") void deal();
    else if (config.page === "home") void days.openToday();
  }

  /** @param {string} word */
  async function submit(word) {
    toast();
    await dealing;
    if (!area.ref().key) await deal();
    if (!area.ref().key) return false;
    // The date decides whether a first guess starts a daily or an archive game.
    if (!current().game && !clock.secondsLeft()) await clock.ask();
    const ref = area.ref();
    try {
      const refusal = await playGuess(session, ref, word);
      if (refusal) area.refuse(refusal);
      // Midnight may have replaced the board while its first guess was on the way.
      else if (area.ref() !== ref) area.open(ref);
      return !refusal;
    } catch (error) {
      fail(error, " Press Enter to try again.");
      return false;
    }
  }

  startAids(page, area, session, { deal, fail, showResults });
  if (!area.ref().key) void deal();
  else if (current().over && !current().result) endGame(session, area.ref()).catch(fail);
  return submit;
}
