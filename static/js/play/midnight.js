/** @import { Page } from "../pages/page.js" */
/** @import { PlayArea } from "./guessing.js" */
import { addDays, dailyKey, progress } from "../core/game.js";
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
    const { game, result } = progress(store.state(), area.ref());
    const openedAsToday = config.page === "home" || puzzle.date === config.day.today;
    const wasToday = openedAsToday || (result ?? game)?.mode === "daily";
    /** @type {(text: string, date: string, label: string) => void} */
    const point = (text, date, label) =>
      notice("day", text, { href: `${config.root}daily/${date}`, label });

    if (puzzle.date !== today && wasToday && !results[dailyKey(puzzle, today)]) {
      point("A new word is ready.", today, "Play today's word");
    } else if (puzzle.date === today && games[dailyKey(puzzle, yesterday)]?.mode === "daily") {
      point("Yesterday's game is unfinished.", yesterday, "Finish it");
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
  if (store.state().games[key] && !progress(store.state(), area.ref()).game) dropGame(store, key);
  store.subscribe(offer);
  offer();

  return {
    async openToday() {
      latest = (await clock.ask()) ?? latest;
      openLatest();
    },
  };
}
