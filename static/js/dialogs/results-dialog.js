/** @import { Result, Summary } from "../core/types.js" */
/** @import { Page } from "../pages/page.js" */
import { addDays, dailyKey } from "../core/game.js";
import { puzzlePath, shareText, shareWords } from "../core/share-text.js";
import { statistics, viewOf } from "../core/statistics.js";
import { summarise } from "../session/moves.js";
import { showResultCard } from "../ui/results-card.js";
import { showChallenge } from "./challenge-dialog.js";
import { showCoach } from "./coach-dialog.js";

/** @type {(page: Page, key: string, result: Result) => string} */
function textToShare({ config, store }, key, result) {
  const { colorBlind, shareInWords, shareWithoutLink } = store.state().settings;
  // The publisher's page holds the day's word, and no other.
  const link =
    (result.mode === "daily" && config.pageAddress) ||
    location.origin + config.root + puzzlePath(key, result);
  return (shareInWords ? shareWords : shareText)(result, {
    siteName: config.siteName,
    link: shareWithoutLink === true ? "" : link,
    colorBlind: colorBlind === true,
    dark: document.documentElement.dataset.theme === "dark",
  });
}

/**
 * Opens the card for a result: the one on the board if `live` is given, else a past game.
 * @param {Page} page
 * @param {string} key
 * @param {{playAgain: () => void, summary?: Promise<Summary | null>}} [live]
 */
export function showResults(page, key, live) {
  const { config, store, api, clock } = page;
  const result = store.state().results[key];
  if (!result) return undefined;
  const actions = {
    shareText: () => textToShare(page, key, result),
    settings: store.state().settings,
    change: store.set,
    coach: !!result.guesses && openCoach,
    archive: result.mode === "archive" && `${config.root}archive#${result.date?.slice(0, 7)}`,
    challenge: () => showChallenge(config, api, result.word),
    playAgain() {
      card.dialog.close();
      if (live) live.playAgain();
      else location.assign(`${config.root}practice`);
    },
  };
  const card = showResultCard(result, actions, !live);
  const summary = live?.summary ?? summarise(api, result);
  void summary.then((found) => found && card.showSummary(found));

  /** The coach takes the card's place, and gives it back. */
  function openCoach() {
    card.dialog.close();
    showCoach(api, result).addEventListener("close", () => {
      showResults(page, key, live && { ...live, summary })?.focusCoach();
    });
  }

  if (!live) return card;

  function count() {
    const { today, previousDate } = clock.day();
    const view = viewOf(result);
    card.showStatistics(statistics(store.state(), view, today, result.maxTries, previousDate));
  }
  function tick() {
    const { today, nextDate, noDaily } = clock.day();
    const isWaiting = !noDaily && !store.state().results[dailyKey(result, today)];
    if (isWaiting) card.offerToday(`${config.root}daily/${today}`);
    else if (nextDate && nextDate > addDays(today, 1)) card.showNextDay(nextDate);
    else card.showCountdown(clock.secondsLeft(), config.timeZone);
  }
  count();
  tick();
  const timer = setInterval(tick, 1000);
  card.dialog.addEventListener("close", store.subscribe(count));
  card.dialog.addEventListener("close", () => clearInterval(timer));
  return card;
}
