/** @import { Page } from "../pages/page.js" */
/** @import { PlayArea } from "./area.js" */
import { dailyKey, progress } from "../core/game.js";
import { say } from "../core/wording.js";
import { WATCH_INTERVAL } from "../session/clock.js";
import { dropGame } from "../session/moves.js";
import { notice, toast } from "../ui/messages.js";
import { offerUnfinished } from "./unfinished.js";

/**
 * Follows the server past midnight and to a replaced word, and points to whichever daily is waiting.
 * @param {Page} page
 * @param {PlayArea} area
 */
export function watchToday({ config, store, clock }, area) {
  let latest = config.puzzle;
  const openLatest = () => area.open({ key: dailyKey(latest), puzzle: latest });

  function offer() {
    const { results } = store.state();
    const { puzzle } = area.ref();
    const { today, noDaily } = clock.day();
    const { game, result } = area.current();
    const isPast = puzzle.date !== today;
    const beganAsDaily = (result ?? game)?.mode === "daily";
    const openedAsToday = config.page === "home" || puzzle.date === config.day.today;
    const isTodayWaiting = !noDaily && !results[dailyKey(puzzle, today)];
    /** @type {(text: string, date: string, label: string) => void} */
    const point = (text, date, label) =>
      notice("day", text, { href: `${config.root}daily/${date}`, label });

    if (isPast && openedAsToday && !beganAsDaily && !result) {
      const text = isTodayWaiting
        ? say("A new word is ready. This one is now an archive game, outside your streak.")
        : say("The day has ended. This is now an archive game, outside your streak.");
      if (noDaily) notice("day", text);
      else point(text, today, isTodayWaiting ? say("Play today's word") : say("See today's game"));
    } else if (isPast && (openedAsToday || beganAsDaily) && isTodayWaiting) {
      point(say("A new word is ready."), today, say("Play today's word"));
    } else if (!isPast) {
      offerUnfinished({ config, store, clock });
    } else {
      notice("day", false);
    }
  }

  /** A board with no guess on it has nothing to lose. */
  function isUntouched() {
    const { game, result } = progress(store.read(), area.ref());
    return !game && !result;
  }
  const showsToday = () => area.ref().puzzle.date === clock.today();

  clock.onNewDay((puzzle) => {
    latest = puzzle ?? latest;
    if (config.page !== "home" || !isUntouched()) offer();
    else if (puzzle) openLatest();
    // The server has the page for a day without a word.
    else location.reload();
  });

  clock.onSameDay((puzzle) => {
    latest = puzzle ?? latest;
    if (!showsToday() || puzzle?.wordId === area.ref().puzzle.wordId || !isUntouched()) offer();
    else if (!puzzle) location.reload();
    else {
      area.typing.abandon();
      area.typing.clear();
      openLatest();
      toast(say("Today's word has been changed. This is the new one."));
    }
  });

  setInterval(() => {
    const mayChange = clock.day().begun === false && showsToday() && !area.current().guesses.length;
    if (mayChange && !document.hidden) void clock.ask();
  }, WATCH_INTERVAL);

  const { key } = area.ref();
  if (store.state().games[key] && !area.current().game) dropGame(store, key);
  store.subscribe(offer);
  offer();

  return {
    /** For when the server does not know the word on the board. */
    async replaceWord() {
      await clock.ask();
      if (config.page === "home" && area.ref().puzzle.wordId !== latest.wordId) openLatest();
    },
  };
}
