/** @import { Slot } from "../core/types.js" */
/** @import { Session } from "../session/turns.js" */
/** @import { Shell } from "./shell.js" */
import { progress } from "../core/game.js";
import { describeGuess } from "../core/wording.js";
import { ApiError, connect, explain } from "../session/api.js";
import { followDay } from "../session/today.js";
import { dropGame, endGame, playGuess } from "../session/turns.js";
import { openDialog } from "../ui/dom.js";
import { announce, toast } from "../ui/messages.js";
import { startAids } from "./aids.js";
import { watchDays } from "./days.js";

/**
 * @typedef {object} Table
 * @property {() => Slot} slot
 * @property {(slot: Slot) => void} open
 * @property {(message: string) => void} refuse
 * @property {{draft: () => string, clear: () => void, isPending: () => boolean}} typing
 */

/**
 * Everything that a board does beyond typing.
 * @param {Shell} shell
 * @param {Table} table
 */
export function startTurns(shell, table) {
  const { config, store } = shell;
  const api = connect(config.root);
  const clock = followDay(config.day, shell.servedAt, api, Date.now);
  shell.today = clock.today;
  /** @type {Session} */
  const session = { store, api, now: Date.now, today: clock.today };
  const days = watchDays(shell, table, clock);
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
    if (config.page === "practice") void deal(store.state().settings.practiceLength);
    else location.assign(`${config.root}practice`);
  }

  const loadResults = () => shell.load(import("./results.js"));
  async function showResults() {
    (await loadResults())?.showResults(shell, table.slot().key, { clock, playAgain });
  }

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
    if (!current().game) await clock.check();
    try {
      const refusal = await playGuess(session, table.slot(), word);
      if (refusal) table.refuse(refusal);
      return !refusal;
    } catch (error) {
      fail(error, " Press Enter to try again.");
      return false;
    }
  }

  /** @param {string} key */
  function showResultsWhenFree(key) {
    const dialog = openDialog();
    if (dialog) dialog.addEventListener("close", () => showResultsWhenFree(key), { once: true });
    else if (key === table.slot().key && !resultsSeen.has(key)) void showResults();
  }

  const resultsSeen = new Set();
  let shown = { key: table.slot().key, rows: current().guesses.length, finished: false };
  function followGame() {
    const { key } = table.slot();
    const { guesses, result } = current();
    const hasNewRow = key === shown.key && guesses.length > shown.rows;
    if (hasNewRow) {
      announce(describeGuess(guesses[guesses.length - 1], guesses.length));
      // Fetched now, so that the card is there at once when the game ends.
      void loadResults();
    }
    if (result && !(key === shown.key && shown.finished)) {
      setTimeout(showResultsWhenFree, hasNewRow ? revealTime(result.won) : 0, key);
    }
    shown = { key, rows: guesses.length, finished: !!result };
  }

  store.subscribe(followGame);
  followGame();
  startAids(shell, table, session, {
    deal,
    fail,
    showResults() {
      resultsSeen.add(table.slot().key);
      return showResults();
    },
  });
  if (!table.slot().key) void deal();
  else if (current().over && !current().result) endGame(session, table.slot()).catch(fail);
  return { submit };
}

/**
 * Milliseconds until the last row has turned, and bounced.
 * @param {boolean} won
 */
function revealTime(won) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return 600;
  return won ? 1800 : 1300;
}
