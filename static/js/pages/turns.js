/** @import { Slot } from "../core/types.js" */
/** @import { Session } from "../session/turns.js" */
/** @import { Shell } from "./shell.js" */
import { progress } from "../core/game.js";
import { ApiError, explain } from "../session/api.js";
import { dropGame, endGame, playGuess } from "../session/turns.js";
import { toast } from "../ui/messages.js";
import { startAids } from "./aids.js";
import { watchDays } from "./days.js";
import { watchEnding } from "./ending.js";

/**
 * @typedef {object} Table
 * @property {() => Slot} slot
 * @property {(slot: Slot) => void} open
 * @property {(message: string) => void} refuse
 * @property {{draft: () => string, clear: () => void}} typing
 */

/**
 * Everything that a board does beyond typing. Returns the function that submits a word.
 * @param {Shell} shell
 * @param {Table} table
 */
export function startTurns(shell, table) {
  const { config, store, api, clock } = shell;
  /** @type {Session} */
  const session = { store, api, now: Date.now, today: clock.today };
  const days = watchDays(shell, table);
  const current = () => progress(store.state(), table.slot());

  /** @type {Promise<unknown> | undefined} */
  let dealing;
  /** @param {number} length */
  function deal(length = table.slot().puzzle.length) {
    table.open({ key: "", puzzle: { ...config.puzzle, length } });
    dealing = shell
      .load(import("./practice.js"))
      .then((module) => module?.dealPractice(session, table));
    return dealing;
  }

  function playAgain() {
    table.typing.clear();
    if (config.page === "practice") void deal();
    else location.assign(`${config.root}practice`);
  }

  const showResults = watchEnding(shell, table, playAgain);

  /** @param {unknown} error */
  function fail(error, advice = "") {
    if (!(error instanceof ApiError && error.code === "not_found")) {
      return toast(explain(error) + advice);
    }
    dropGame(store, table.slot().key);
    toast(`${error.message} It does not count as a loss.`);
    if (config.page === "practice") void deal();
    else if (config.page === "home") void days.openToday();
  }

  /** @param {string} word */
  async function submit(word) {
    toast();
    await dealing;
    if (!table.slot().key) await deal();
    if (!table.slot().key) return false;
    // The date decides whether a first guess starts a daily or an archive game.
    if (!current().game && !clock.secondsLeft()) await clock.ask();
    const slot = table.slot();
    try {
      const refusal = await playGuess(session, slot, word);
      if (refusal) table.refuse(refusal);
      // Midnight may have replaced the board while its first guess was on the way.
      else if (table.slot() !== slot) table.open(slot);
      return !refusal;
    } catch (error) {
      fail(error, " Press Enter to try again.");
      return false;
    }
  }

  startAids(shell, table, session, { deal, fail, showResults });
  if (!table.slot().key) void deal();
  else if (current().over && !current().result) endGame(session, table.slot()).catch(fail);
  return submit;
}
