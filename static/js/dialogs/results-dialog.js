/** @import { Result, Summary } from "../core/types.js" */
/** @import { Page } from "../pages/page.js" */

import { addDays } from "../core/dates.js";
import { dailyKey } from "../core/game.js";
import { withMarks } from "../core/shape.js";
import { puzzlePath, shareText, shareWords } from "../core/share-text.js";
import { statistics, viewOf } from "../core/statistics.js";
import { say } from "../core/wording.js";
import { summarise } from "../session/moves.js";
import { showResultCard } from "../ui/results-card.js";
import { showChallenge } from "./challenge-dialog.js";
import { showCoach } from "./coach-dialog.js";

/**
 * As the game's rules stood. The summary has the last word, since a curator may change them.
 * @param {Result} result
 */
const hasCoach = ({ anyLetters, maxTries }) => !anyLetters && maxTries === 6;

/** @type {(page: Page, key: string, result: Result) => string} */
function textToShare({ config, store }, key, result) {
  const { colorBlind, shareInWords, shareWithoutLink } = store.state().settings;
  // The publisher's page holds the day's word, and no other.
  const link =
    (result.mode === "daily" && config.pageAddress) ||
    location.origin + config.root + puzzlePath(key, result);
  return (shareInWords ? shareWords : shareText)(result, {
    siteName: config.siteName,
    link: shareWithoutLink === true || config.isPreview ? "" : link,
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
  const { config, store, api, clock, member } = page;
  const result = store.state().results[key];
  if (!result) return undefined;
  const series = live && page.series;
  const onward = series?.onward() ?? {
    label: say("Play Again"),
    go: live?.playAgain ?? (() => page.go(`${config.root}practice`)),
  };
  /** With its spelling, which may be saved after the card has opened. */
  const spelled = () => store.state().results[key] ?? result;
  function challenge() {
    const { word, pattern, display = withMarks(word, pattern) } = spelled();
    return showChallenge(config, api, display);
  }
  const actions = {
    shareText: () => textToShare(page, key, result),
    settings: store.state().settings,
    change: store.set,
    coach: !!result.guesses && hasCoach(result) && openCoach,
    archive: result.mode === "archive" && `${config.root}archive#${result.date?.slice(0, 7)}`,
    // A preview's word is still a secret, and other members have yet to earn a recorded one.
    challenge: !config.isPreview && !member?.isRecorded(result) && challenge,
    points: member?.points(key),
    isInSeries: !!series,
    onward: {
      label: onward.label,
      go() {
        card.dialog.close();
        onward.go();
      },
    },
  };
  const card = showResultCard(result, actions, !live);
  const summary = live?.summary ?? summarise(page, key);
  void summary.then((found) => found && card.showSummary(found));

  /** The coach takes the card's place, and gives it back. */
  function openCoach() {
    card.dialog.close();
    showCoach(api, spelled()).addEventListener("close", () => {
      showResults(page, key, live && { ...live, summary })?.focusCoach();
    });
  }

  if (!live || series) return card;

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
