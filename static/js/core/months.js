/** @import { State } from "./types.js" */
import { addDays } from "./game.js";

/** @typedef {"won" | "lost" | "in progress"} Mark */

/**
 * @param {string} month Such as "2027-01".
 * @param {1 | -1} step
 */
export const nextMonth = (month, step) => addDays(`${month}-15`, 30 * step).slice(0, 7);

/**
 * A month's dates in weeks from Monday, padded with null.
 * @param {string} month
 */
export function weeksOf(month) {
  const first = `${month}-01`;
  const weeks = [];
  let monday = addDays(first, -((new Date(first).getUTCDay() + 6) % 7));
  for (; monday.slice(0, 7) <= month; monday = addDays(monday, 7)) {
    const dates = Array.from({ length: 7 }, (_, day) => addDays(monday, day));
    weeks.push(dates.map((date) => (date.startsWith(month) ? date : null)));
  }
  return weeks;
}

/**
 * @param {State} state
 * @param {string} key
 * @returns {Mark | undefined}
 */
export function markOf({ games, results }, key) {
  if (results[key]) return results[key].won ? "won" : "lost";
  return games[key] ? "in progress" : undefined;
}
