/** @import { Result, State } from "./types.js" */
import { addDays } from "./game.js";

/** @typedef {ReturnType<typeof statistics>} Statistics */

/**
 * Results with their keys, oldest first.
 * @param {State} state
 */
export const history = (state) =>
  Object.entries(state.results).sort(([, a], [, b]) => a.finishedAt - b.finishedAt);

/**
 * A result's bar in a histogram, named as in the API's `crowd`.
 * @type {(result: Result) => string}
 */
export const bucket = (result) => (result.won ? String(result.tries) : "fail");

/**
 * @param {State} state
 * @param {"daily" | "other"} view
 * @param {string} today
 * @param {number} maxTries
 */
export function statistics(state, view, today, maxTries) {
  const results = history(state)
    .map(([, result]) => result)
    .filter((result) => (result.mode === "daily") === (view === "daily"));
  /** @type {Record<string, number>} */
  const histogram = { fail: 0 };
  for (let tries = 1; tries <= maxTries; tries++) histogram[tries] = 0;
  for (const result of results) histogram[bucket(result)] = (histogram[bucket(result)] ?? 0) + 1;
  const played = results.length;
  return {
    played,
    winRate: played ? Math.round((100 * (played - histogram.fail)) / played) : 0,
    histogram,
    ...(view === "daily" ? dailyStreaks(results, today) : winStreaks(results)),
  };
}

/** @param {Result[]} results */
function winStreaks(results) {
  let currentStreak = 0;
  let maxStreak = 0;
  for (const { won } of results) {
    currentStreak = won ? currentStreak + 1 : 0;
    maxStreak = Math.max(maxStreak, currentStreak);
  }
  return { currentStreak, maxStreak };
}

/**
 * @param {Result[]} results
 * @param {string} today
 */
function dailyStreaks(results, today) {
  const wonOn = new Map(results.map(({ date, won }) => [String(date), won]));
  /** @type {Map<string, number>} The length of the streak that ends on each date. */
  const streaks = new Map();
  let maxStreak = 0;
  for (const date of [...wonOn.keys()].sort()) {
    const streak = wonOn.get(date) ? (streaks.get(addDays(date, -1)) ?? 0) + 1 : 0;
    streaks.set(date, streak);
    maxStreak = Math.max(maxStreak, streak);
  }
  return { currentStreak: streaks.get(today) ?? streaks.get(addDays(today, -1)) ?? 0, maxStreak };
}
