/** @import { Api } from "../../api/client.js" */
/** @import { Result } from "../../rules/types.js" */

import { fetchAnalysis } from "../../api/analysis.js";
import { explain } from "../../api/client.js";
import { say } from "../../language/wording.js";
import { button, statusLine } from "../../ui/controls.js";
import { showDialog } from "../../ui/dialog.js";
import { el } from "../../ui/dom.js";
import { renderCoach } from "./view.js";

const RETRIES = 5;
// In seconds. A longer Retry-After is shown as an error.
const LONGEST_WAIT = 60;

/**
 * @param {Api} api
 * @param {Result} result
 */
export function showCoach(api, result) {
  const status = statusLine();
  const retry = button(say("Try again"), () => {
    dialog.querySelector("h2")?.focus();
    void analyse(RETRIES);
  });
  const report = el("div");
  const back = button(say("Back to results"), () => dialog.close());
  const footer = el("div", { class: "buttons pinned" }, back);
  // Translators: A button and a heading: a review of the game, by comparison with a bot.
  const dialog = showDialog("coach", [say("Coach")], status, retry, report, footer);

  /** @param {number} retries */
  async function analyse(retries) {
    if (!dialog.open) return;
    retry.hidden = true;
    if (retries === RETRIES) status.textContent = say("Looking at your game…");
    const analysis = await fetchAnalysis(api, result).catch((error) => fail(error, retries));
    if (!analysis) return;
    status.textContent = "";
    renderCoach(report, { ...result, guesses: result.guesses ?? [] }, analysis);
  }

  /** @type {(error: {retryAfter?: number}, retries: number) => void} */
  function fail(error, retries) {
    const seconds = error.retryAfter ?? Infinity;
    if (retries && seconds <= LONGEST_WAIT) {
      status.textContent = say("The coach is busy. Trying again in a moment…");
      // With jitter, or a class that was refused together would retry together.
      setTimeout(analyse, (seconds + Math.random()) * 1000, retries - 1);
    } else {
      status.textContent = explain(error);
      retry.hidden = false;
    }
  }

  void analyse(RETRIES);
  return dialog;
}
