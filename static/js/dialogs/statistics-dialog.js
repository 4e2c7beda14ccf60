/** @import { View } from "../core/statistics.js" */
/** @import { Page } from "../pages/page.js" */
import { skillTrend } from "../core/skill.js";
import { pastGames, statistics } from "../core/statistics.js";
import { showStatisticsDialog } from "../ui/statistics-panel.js";
import { showBackup } from "./backup-dialog.js";
import { showOpening } from "./opening-dialog.js";
import { showResults } from "./results-dialog.js";

const PAGE = 10;

/** @param {Page} page */
export function showStatistics(page) {
  const { config, store } = page;
  /** @type {View} */
  let view = ["practice", "challenge", "set"].includes(config.page ?? "") ? "other" : "daily";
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
    reopen: (key) => showResults(page, key),
    keeping: page.member?.wording.keeping,
    backUp: () => showBackup(page),
    bring() {
      view = "daily";
      update();
      showOpening(page);
    },
  });

  function update() {
    const state = store.state();
    const games = pastGames(state).reverse();
    const { today, previousDate } = page.clock.day();
    const trend = skillTrend(state);
    draw({
      view,
      statistics: statistics(state, view, today, config.puzzle.maxTries, previousDate),
      opening: state.opening,
      trend: config.hasPar || trend.length ? trend : null,
      games: games.slice(0, listed),
      hasOlder: games.length > listed,
    });
  }

  update();
  dialog.addEventListener("close", store.subscribe(update));
}
