/** @import { Page } from "../../pages/page.js" */
/** @import { StatisticsTab } from "../../statistics/statistics.js" */
import { countStars } from "../../pupils/stars.js";
import { parTrend } from "../../statistics/par.js";
import { pastGames, statistics } from "../../statistics/statistics.js";
import { hasSaveKey } from "../../storage/save-key.js";
import { showResults } from "../results/index.js";
import { showStatisticsDialog } from "./view.js";

const PAGE = 10;

/** @param {Page} page */
export function showStatistics(page) {
  const { config, mode, store, transfers, saves } = page;
  void transfers.prefetch();
  /** @type {StatisticsTab} */
  let tab = mode.statisticsTab ?? "daily";
  let listed = PAGE;
  const { dialog, draw, showSave } = showStatisticsDialog({
    choose(chosen) {
      tab = chosen;
      update();
    },
    more() {
      listed += PAGE;
      update();
    },
    reopen: (key) => showResults(page, key),
    backupNote: mode.backupNote,
    forPupils: config.forPupils,
    linkDevice: saves
      ? async () => (await saves.load())?.showLinkDialog(page)
      : mode.linkDevice && (() => mode.linkDevice?.(page)),
    backUp: async () => (await transfers.load())?.showBackup(page),
    async editOpeningBalance() {
      tab = "daily";
      update();
      (await transfers.load())?.showOpeningBalance(page);
    },
  });

  let showsSave = false;

  function update() {
    const state = store.state();
    if (saves && !showsSave && hasSaveKey(config.root)) {
      showsSave = true;
      void saves.prefetch().then((b) => b && showSave(b.saveSection(page, dialog)));
    }
    const games = pastGames(state).reverse();
    const { today, previousDate } = page.clock.day();
    const trend = parTrend(state);
    draw({
      tab,
      statistics: statistics(state, tab, today, config.puzzle.maxTries, previousDate),
      opening: state.opening,
      trend: config.hasPar || trend.length ? trend : null,
      games: games.slice(0, listed),
      hasOlder: games.length > listed,
      starCount: countStars(state),
    });
  }

  update();
  dialog.addEventListener("close", store.subscribe(update));
}
