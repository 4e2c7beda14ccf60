/** @import { View } from "../ui/statistics.js" */
/** @import { Shell } from "./shell.js" */
import { skillTrend } from "../core/skill.js";
import { history, statistics } from "../core/statistics.js";
import { showStatisticsDialog } from "../ui/statistics.js";
import { showBackup } from "./backup.js";
import { showResults } from "./results.js";

const PAGE = 10;

/** @param {Shell} shell */
export function showStatistics(shell) {
  const { config, store } = shell;
  /** @type {View} */
  let view = config.page === "practice" || config.page === "challenge" ? "other" : "daily";
  let listed = PAGE;
  const { dialog, draw } = showStatisticsDialog({
    choose(chosen) {
      view = chosen;
      update();
    },
    more() {
      listed += PAGE;
      update();
    },
    reopen: (key) => showResults(shell, key),
    backUp: () => showBackup(shell),
  });

  function update() {
    const state = store.state();
    const games = history(state).reverse();
    draw({
      view,
      statistics: statistics(state, view, shell.clock.today(), config.puzzle.maxTries),
      trend: skillTrend(state),
      games: games.slice(0, listed),
      hasOlder: games.length > listed,
    });
  }

  update();
  dialog.addEventListener("close", store.subscribe(update));
}
