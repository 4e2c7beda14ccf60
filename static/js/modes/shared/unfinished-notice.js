/** @import { Page } from "../../pages/page.js" */

import { say } from "../../language/wording.js";
import { addDays, dayBefore } from "../../rules/dates.js";
import { dailyKey, isDailyGame } from "../../rules/saved-games.js";
import { begunGames } from "../../storage/sent-moves.js";
import { notice } from "../../ui/messages.js";

/**
 * Links to the last playing day's game while finishing it would still count for the streak.
 * @param {Pick<Page, "config" | "store" | "clock">} page
 */
export function showUnfinishedNotice({ config, store, clock }) {
  const { today, previousDate } = clock.day();
  const date = dayBefore(today, previousDate);
  const isUnfinished = isDailyGame(begunGames(store.state())[dailyKey(config.puzzle, date)]);
  const text =
    date === addDays(today, -1)
      ? say("Yesterday's game is unfinished.")
      : say("Your last daily game is unfinished.");
  // Translators: A link to the unfinished game.
  const link = { href: `${config.root}daily/${date}`, label: say("Finish it") };
  notice("day", isUnfinished && text, link);
}
