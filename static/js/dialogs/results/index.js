/** @import { Page } from "../../pages/page.js" */
/** @import { PlayArea } from "../../play/area.js" */
/** @import { CardOptions } from "../../play/mode.js" */
/** @import { Result, Summary } from "../../rules/types.js" */

import { countAction } from "../../api/readership.js";
import { fetchSummary } from "../../api/summary.js";
import { formatZone } from "../../language/wording.js";
import { countStars } from "../../pupils/stars.js";
import { addDays } from "../../rules/dates.js";
import { dailyKey, isDailyGame, puzzlePath } from "../../rules/saved-games.js";
import { withMarks } from "../../rules/shape.js";
import { statistics, tabOf } from "../../statistics/statistics.js";
import { showChallenge } from "../challenge/index.js";
import { shareText, shareWords } from "./share-text.js";
import { showResultCard } from "./view.js";

/**
 * By the rules saved with the game. The summary overrides this, since they may have changed.
 * @param {Result} result
 */
const hasCoach = ({ anyLetters, maxTries }) => !anyLetters && maxTries === 6;

const DAILIES_BEFORE_OFFER = 5;

/** @param {Page} page */
function isLinkOfferDue({ config, store, saves }) {
  const { save, settings, results } = store.state();
  if (!saves || config.forPupils || save || settings.linkOffered || store.problem()) return false;
  return Object.values(results).filter(isDailyGame).length >= DAILIES_BEFORE_OFFER;
}

/** @type {(page: Page, key: string, result: Result, options: CardOptions) => string} */
function textToShare({ config, store }, key, result, { hideLink }) {
  const { colorBlind, shareInWords, shareWithoutLink } = store.state().settings;
  // The publisher's page holds the day's word, and no other.
  const link =
    (isDailyGame(result) && config.pageAddress) ||
    location.origin + config.root + puzzlePath(key, result);
  // A practice game's link is a challenge.
  const isLinkOff = hideLink || (config.noChallenges && result.mode === "practice");
  return (shareInWords ? shareWords : shareText)(result, {
    siteName: config.siteName,
    link: shareWithoutLink === true || isLinkOff ? "" : link,
    colorBlind: colorBlind === true,
    dark: document.documentElement.dataset.theme === "dark",
    rtl: "rtl" in document.documentElement.dataset,
  });
}

/**
 * Opens the card for a result: the one on the board if `live` is given, else a past game.
 * @param {Page} page
 * @param {string} key
 * @param {{area: PlayArea, summary?: Promise<Summary | null>}} [live]
 */
export function showResults(page, key, live) {
  const { config, store, api, clock, mode } = page;
  const result = store.state().results[key];
  if (!result) return undefined;
  const options = mode.card?.(page, key, live?.area) ?? {};
  const { next = () => page.go(`${config.root}practice`) } = options;
  /** With its `display`, which may be saved after the card has opened. */
  const latestResult = () => store.state().results[key] ?? result;
  function challenge() {
    const { word, pattern, display = withMarks(word, pattern) } = latestResult();
    return showChallenge(config, api, display);
  }
  const actions = {
    shareText: () => textToShare(page, key, result, options),
    count: (/** @type {"share" | "story"} */ action) => countAction(api, result, action),
    settings: store.state().settings,
    change: store.set,
    coach: !!result.guesses && hasCoach(result) && openCoach,
    challenge: !config.noChallenges && !options.hideChallenge && challenge,
    starCount: config.forPupils ? countStars(store.state()) : undefined,
    next() {
      card.dialog.close();
      next();
    },
  };
  if (actions.coach) void page.coach.prefetch();
  const card = showResultCard(result, options, actions, !live);
  const summary = live?.summary ?? fetchSummary(page, key);
  void summary.then((found) => found && card.showSummary(found));

  /** The coach replaces the card, which opens again when the coach closes. */
  async function openCoach() {
    const loaded = await page.coach.load();
    if (!loaded || !card.dialog.open) return;
    card.dialog.close();
    loaded.showCoach(api, latestResult()).addEventListener("close", () => {
      showResults(page, key, live && { ...live, summary })?.focusCoach();
    });
  }

  if (options.isSeries) return card;
  if (live && isDailyGame(result) && isLinkOfferDue(page)) {
    store.set({ linkOffered: true });
    card.offerLink(async () => (await page.saves?.load())?.showLinkDialog(page));
  }

  function drawStatistics() {
    const { today, previousDate } = clock.day();
    const tab = tabOf(result);
    card.showStatistics(statistics(store.state(), tab, today, result.maxTries, previousDate));
  }
  function drawNextWord() {
    const { today, nextDate, noDaily } = clock.day();
    const todayKey = dailyKey(result, today);
    const isWaiting = !noDaily && !store.state().results[todayKey];
    card.offerToday(isWaiting && page.gameKey() !== todayKey && `${config.root}daily/${today}`);
    const tomorrow = addDays(today, 1);
    if (config.forPupils || (nextDate && nextDate > tomorrow))
      card.showNextDay(nextDate ?? tomorrow);
    else card.showCountdown(clock.secondsLeft(), zone);
  }
  const zone = formatZone(config.timeZone);
  drawStatistics();
  drawNextWord();
  const timer = setInterval(drawNextWord, 1000);
  card.dialog.addEventListener("close", store.subscribe(drawStatistics));
  card.dialog.addEventListener("close", () => clearInterval(timer));
  return card;
}
