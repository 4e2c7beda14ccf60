/** @import { Result } from "../core/types.js" */
/** @import { Api } from "../session/api.js" */
import { explain } from "../session/api.js";
import { renderCoach } from "../ui/coach-report.js";
import { button, showDialog, statusLine } from "../ui/dialog.js";
import { el } from "../ui/dom.js";

/**
 * @param {Api} api
 * @param {Result} result
 */
export function showCoach(api, result) {
  const status = statusLine();
  const retry = button("Try again", analyse);
  const report = el("div");
  const dialog = showDialog("coach", ["Coach"], status, retry, report);

  async function analyse() {
    dialog.querySelector("h2")?.focus();
    retry.hidden = true;
    status.textContent = "Looking at your game…";
    const analysis = await api.analysis(result).catch((error) => {
      status.textContent = explain(error);
      retry.hidden = false;
    });
    if (!analysis) return;
    status.textContent = "";
    renderCoach(report, { ...result, guesses: result.guesses ?? [] }, analysis);
  }

  void analyse();
}
