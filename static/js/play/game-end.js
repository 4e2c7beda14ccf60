/** @import { Page } from "../pages/page.js" */
/** @import { Summary } from "../rules/types.js" */
/** @import { PlayArea } from "./area.js" */
import { fetchSummary } from "../api/summary.js";
import { describeGuess } from "../language/descriptions.js";
import { currentDialog } from "../ui/dom.js";
import { announce } from "../ui/messages.js";
import { revealTime } from "../ui/timing.js";

/**
 * Announces each row and opens the results after the last, whichever tab played it.
 * Returns the function that opens them again.
 * @param {Page} page
 * @param {PlayArea} area
 */
export function watchGameEnd(page, area) {
  const { current } = area;
  let last = { key: area.ref().key, rows: current().guesses.length, finished: false };
  let shownKey = "";

  /** @param {Promise<Summary | null>} [summary] */
  async function show(summary) {
    shownKey = area.ref().key;
    (await page.dialogs.load())?.showResults(page, shownKey, { area, summary });
  }

  /** @type {(key: string, summary: Promise<Summary | null>) => void} */
  function showAfterOtherDialogs(key, summary) {
    const dialog = currentDialog();
    if (dialog)
      dialog.addEventListener("close", () => showAfterOtherDialogs(key, summary), { once: true });
    else if (key === area.ref().key && key !== shownKey) void show(summary);
  }

  function onChange() {
    const { key } = area.ref();
    const { guesses, result } = current();
    const hasNewRow = key === last.key && guesses.length > last.rows;
    if (hasNewRow) {
      announce(describeGuess(guesses[guesses.length - 1], guesses.length));
      // So that the card is there when the game ends. A new stylesheet now would delay the colours.
      setTimeout(page.dialogs.prefetch, 200);
    }
    if (result && !(key === last.key && last.finished)) {
      const summary = fetchSummary(page, key);
      setTimeout(showAfterOtherDialogs, hasNewRow ? revealTime(result.won) : 0, key, summary);
    }
    last = { key, rows: guesses.length, finished: !!result };
  }

  page.store.subscribe(onChange);
  onChange();
  return () => show();
}
