/** @import { Shell } from "./shell.js" */
/** @import { Table } from "./turns.js" */
import { addDays, dailyKey, progress } from "../core/game.js";
import { dropGame } from "../session/turns.js";
import { notice } from "../ui/messages.js";

/**
 * Follows the server past midnight, and points to whichever daily is waiting.
 * @param {Shell} shell
 * @param {Table} table
 */
export function watchDays({ config, store, clock }, table) {
  let latest = config.puzzle;
  const openLatest = () => table.open({ key: dailyKey(latest), puzzle: latest });

  function offer() {
    const { games, results } = store.state();
    const { puzzle } = table.slot();
    const [today, yesterday] = [clock.today(), addDays(clock.today(), -1)];
    const { game, result } = progress(store.state(), table.slot());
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
    const { game, result } = progress(store.read(), table.slot());
    // A board with no guess on it has nothing to lose.
    if (config.page === "home" && !game && !result) openLatest();
    else offer();
  });

  const { key } = table.slot();
  if (store.state().games[key] && !progress(store.state(), table.slot()).game) dropGame(store, key);
  store.subscribe(offer);
  offer();

  return {
    async openToday() {
      latest = (await clock.ask()) ?? latest;
      openLatest();
    },
  };
}
