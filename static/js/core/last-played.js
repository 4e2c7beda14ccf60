/** @import { State } from "./types.js" */
import { daysBetween } from "./dates.js";

/** @typedef {"never" | "yesterday" | "week" | "earlier"} LastPlayed */

/**
 * How long before this day's a daily was last begun on its own day. It is all that the server
 * learns of a reader's past.
 * @type {(state: State, date: string) => LastPlayed}
 */
export function lastPlayed({ games, results }, date) {
  const last = [...Object.values(games), ...Object.values(results)]
    .flatMap((game) => (game.mode === "daily" && game.date && game.date < date ? [game.date] : []))
    .sort()
    .at(-1);
  if (!last) return "never";
  const days = daysBetween(last, date);
  if (days === 1) return "yesterday";
  return days <= 7 ? "week" : "earlier";
}
