/** @import { Result, Summary } from "../core/types.js" */
/** @import { Shell } from "./shell.js" */
/** @import { Table } from "./turns.js" */
import { progress } from "../core/game.js";
import { describeGuess } from "../core/wording.js";
import { summarise } from "../session/turns.js";
import { openDialog } from "../ui/dom.js";
import { announce } from "../ui/messages.js";

/**
 * Milliseconds until the last row has turned, and bounced.
 * @param {Result} result
 */
function revealTime({ won }) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return 600;
  return won ? 1800 : 1300;
}

/**
 * Announces each row and opens the results after the last, whichever tab played it.
 * Returns the function that opens them again.
 * @param {Shell} shell
 * @param {Table} table
 * @param {() => void} playAgain
 */
export function watchEnding(shell, table, playAgain) {
  const current = () => progress(shell.store.state(), table.slot());
  const loadCard = () => shell.load(import("./results.js"));
  let known = { key: table.slot().key, rows: current().guesses.length, finished: false };
  let shownKey = "";

  /** @param {Promise<Summary | null>} [summary] */
  async function show(summary) {
    shownKey = table.slot().key;
    (await loadCard())?.showResults(shell, shownKey, { playAgain, summary });
  }

  /** @type {(key: string, summary: Promise<Summary | null>) => void} */
  function showWhenFree(key, summary) {
    const dialog = openDialog();
    if (dialog) dialog.addEventListener("close", () => showWhenFree(key, summary), { once: true });
    else if (key === table.slot().key && key !== shownKey) void show(summary);
  }

  function follow() {
    const { key } = table.slot();
    const { guesses, result } = current();
    const hasNewRow = key === known.key && guesses.length > known.rows;
    if (hasNewRow) {
      announce(describeGuess(guesses[guesses.length - 1], guesses.length));
      // Fetched now, so that the card is there at once when the game ends.
      void loadCard();
    }
    if (result && !(key === known.key && known.finished)) {
      const summary = summarise(shell.api, result);
      setTimeout(showWhenFree, hasNewRow ? revealTime(result) : 0, key, summary);
    }
    known = { key, rows: guesses.length, finished: !!result };
  }

  shell.store.subscribe(follow);
  follow();
  return () => show();
}
