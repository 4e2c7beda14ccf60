/** @import { Result, Summary } from "../core/types.js" */
/** @import { Page } from "../pages/page.js" */
/** @import { PlayArea } from "./area.js" */
import { describeGuess } from "../core/wording.js";
import { summarise } from "../session/moves.js";
import { dialogOnShow } from "../ui/dom.js";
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
 * @param {Page} page
 * @param {PlayArea} area
 * @param {() => void} playAgain
 */
export function watchEnding(page, area, playAgain) {
  const { current } = area;
  let known = { key: area.ref().key, rows: current().guesses.length, finished: false };
  let shownKey = "";

  /** @param {Promise<Summary | null>} [summary] */
  async function show(summary) {
    shownKey = area.ref().key;
    (await page.dialogs.load())?.showResults(page, shownKey, { playAgain, summary });
  }

  /** @type {(key: string, summary: Promise<Summary | null>) => void} */
  function showWhenFree(key, summary) {
    const dialog = dialogOnShow();
    if (dialog) dialog.addEventListener("close", () => showWhenFree(key, summary), { once: true });
    else if (key === area.ref().key && key !== shownKey) void show(summary);
  }

  function follow() {
    const { key } = area.ref();
    const { guesses, result } = current();
    const hasNewRow = key === known.key && guesses.length > known.rows;
    if (hasNewRow) {
      announce(describeGuess(guesses[guesses.length - 1], guesses.length));
      // Fetched now, so that the card is there at once when the game ends.
      void page.dialogs.prefetch();
    }
    if (result && !(key === known.key && known.finished)) {
      const summary = summarise(page, key);
      setTimeout(showWhenFree, hasNewRow ? revealTime(result) : 0, key, summary);
    }
    known = { key, rows: guesses.length, finished: !!result };
  }

  page.store.subscribe(follow);
  follow();
  return () => show();
}
