/** @import { State } from "../rules/types.js" */
import { daysBetween } from "../rules/dates.js";
import { isDailyGame } from "../rules/saved-games.js";

/** @typedef {"never" | "yesterday" | "week" | "earlier"} LastPlayed */

/**
 * How long before this date the player last began a daily on its own day. It is all that the
 * server learns of their history.
 * @type {(state: State, date: string) => LastPlayed}
 */
export function lastPlayed({ games, results }, date) {
  let last = "";
  for (const entries of [games, results]) {
    for (const key in entries) {
      const day = (isDailyGame(entries[key]) && entries[key].date) || "";
      if (day < date && day > last) last = day;
    }
  }
  if (!last) return "never";
  const days = daysBetween(last, date);
  if (days === 1) return "yesterday";
  return days <= 7 ? "week" : "earlier";
}
