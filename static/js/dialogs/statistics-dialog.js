/** @import { View } from "../core/statistics.js" */
/** @import { Page } from "../pages/page.js" */
import { skillTrend } from "../core/skill.js";
import { pastGames, statistics } from "../core/statistics.js";
import { showStatisticsDialog } from "../ui/statistics-panel.js";
import { showResults } from "./results-dialog.js";

const PAGE = 10;

/** @param {Page} page */
export function showStatistics(page) {
  const { config, store, transfers } = page;
  void transfers.prefetch();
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
    backUp: async () => (await transfers.load())?.showBackup(page),
    async bring() {
      view = "daily";
      update();
      (await transfers.load())?.showOpening(page);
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
