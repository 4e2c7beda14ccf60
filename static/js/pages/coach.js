/** @import { Config, Result } from "../core/types.js" */
/** @import { Api } from "../session/api.js" */
import { ApiError } from "../session/api.js";
import { button, showDialog, statusLine } from "../ui/dialog.js";
import { el } from "../ui/dom.js";

/** @param {string} href */
function loadStyles(href) {
  if (document.querySelector(`link[href="${href}"]`)) return undefined;
  return new Promise((resolve, reject) => {
    const link = el("link", { rel: "stylesheet", href, onload: resolve });
    link.onerror = (error) => {
      link.remove();
      reject(error);
    };
    document.head.append(link);
  });
}

/**
 * @param {Config} config
 * @param {Api} api
 * @param {Result} result
 */
export function showCoach(config, api, result) {
  const status = statusLine();
  const retry = button("Try again", analyse);
  const report = el("div");
  const dialog = showDialog("coach", ["Coach"], status, retry, report);

  async function analyse() {
    dialog.querySelector("h2")?.focus();
    retry.hidden = true;
    status.textContent = "Looking at your game…";
    const loaded = await Promise.all([
      import("../ui/coach.js"),
      api.analysis(result),
      loadStyles(config.coachStyles),
    ]).catch((error) => {
      status.textContent = (error instanceof ApiError ? error : new ApiError("offline")).message;
      retry.hidden = false;
    });
    if (!loaded) return;
    const [{ renderCoach }, analysis] = loaded;
    status.textContent = "";
    renderCoach(report, { ...result, guesses: result.guesses ?? [] }, analysis);
  }

  void analyse();
}
