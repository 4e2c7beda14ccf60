/** @import { Page } from "../pages/page.js" */
/** @import { PlayArea } from "./area.js" */
import { addDays, dailyKey, progress } from "../core/game.js";
import { say } from "../core/wording.js";
import { dropGame } from "../session/moves.js";
import { notice } from "../ui/messages.js";

/**
 * Follows the server past midnight, and points to whichever daily is waiting.
 * @param {Page} page
 * @param {PlayArea} area
 */
export function watchMidnight({ config, store, clock }, area) {
  let latest = config.puzzle;
  const openLatest = () => area.open({ key: dailyKey(latest), puzzle: latest });

  function offer() {
    const { games, results } = store.state();
    const { puzzle } = area.ref();
    const [today, yesterday] = [clock.today(), addDays(clock.today(), -1)];
    const { game, result } = area.current();
    const isPast = puzzle.date !== today;
    const beganAsDaily = (result ?? game)?.mode === "daily";
    const openedAsToday = config.page === "home" || puzzle.date === config.day.today;
    const isTodayWaiting = !results[dailyKey(puzzle, today)];
    /** @type {(text: string, date: string, label: string) => void} */
    const point = (text, date, label) =>
      notice("day", text, { href: `${config.root}daily/${date}`, label });

    if (isPast && openedAsToday && !beganAsDaily && !result) {
      const text = isTodayWaiting
        ? say("A new word is ready. This one is now an archive game, outside your streak.")
        : say("The day has ended. This is now an archive game, outside your streak.");
      point(text, today, isTodayWaiting ? say("Play today's word") : say("See today's game"));
    } else if (isPast && (openedAsToday || beganAsDaily) && isTodayWaiting) {
      point(say("A new word is ready."), today, say("Play today's word"));
    } else if (!isPast && games[dailyKey(puzzle, yesterday)]?.mode === "daily") {
      point(say("Yesterday's game is unfinished."), yesterday, say("Finish it"));
    } else {
      notice("day", false);
    }
  }

  clock.onNewDay((puzzle) => {
    latest = puzzle;
    const { game, result } = progress(store.read(), area.ref());
    // A board with no guess on it has nothing to lose.
    if (config.page === "home" && !game && !result) openLatest();
    else offer();
  });

  const { key } = area.ref();
  if (store.state().games[key] && !area.current().game) dropGame(store, key);
  store.subscribe(offer);
  offer();

  return {
    async openToday() {
      latest = (await clock.ask()) ?? latest;
      openLatest();
    },
  };
}
