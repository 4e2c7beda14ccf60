/** @import { OpeningBalance, Result, State } from "../rules/types.js" */
import { dayBefore } from "../rules/dates.js";
import { isArchiveGame, isDailyGame } from "../rules/saved-games.js";

/** @typedef {ReturnType<typeof statistics>} Statistics */
/** @typedef {"daily" | "other"} StatisticsTab */

/**
 * Results with their keys, oldest first. Spellings are no games.
 * @param {State} state
 */
export const pastGames = (state) =>
  Object.entries(state.results)
    .filter(([, result]) => !result.say)
    .sort(([, a], [, b]) => a.finishedAt - b.finishedAt);

/**
 * A result's bar in a histogram, named as in the API's `crowd`.
 * @type {(result: Result) => string}
 */
export const bucket = (result) => (result.won ? String(result.tries) : "fail");

/** @type {(result: Result) => StatisticsTab} */
export const tabOf = (result) => (isDailyGame(result) ? "daily" : "other");

/**
 * A whole percentage that is 100 only for all, and 0 only for none.
 * @type {(part: number, whole: number) => number}
 */
export function percentage(part, whole) {
  if (!part) return 0;
  return part === whole ? 100 : Math.min(99, Math.max(1, Math.round((100 * part) / whole)));
}

/**
 * How many finished a puzzle and how many of them solved it, or null if nobody else has.
 * @param {Record<string, number>} crowd
 * @param {Result} result
 */
export function crowdTotals(crowd, result) {
  const players = Object.values(crowd).reduce((sum, count) => sum + count, 0);
  // An archive game comes too late to be counted.
  const own = !isArchiveGame(result) && crowd[bucket(result)] > 0 ? 1 : 0;
  return players > own ? { players, solved: players - (crowd.fail ?? 0) } : null;
}

/**
 * @param {State} state
 * @param {StatisticsTab} tab
 * @param {string} today
 * @param {number} maxTries The fewest bars to draw. A game won in more tries adds its own.
 * @param {string | null} [previousDate] The playing day before today.
 */
export function statistics(state, tab, today, maxTries, previousDate) {
  const results = pastGames(state)
    .map(([, result]) => result)
    .filter((result) => tabOf(result) === tab);
  const opening = tab === "daily" ? state.opening : undefined;
  const wins = results.filter(({ won }) => won);
  const played = results.length + (opening?.played ?? 0);
  const won = wins.length + (opening?.won ?? 0);

  const bars = [...(opening?.bars ?? [])];
  for (const { tries } of wins) bars[tries - 1] = (bars[tries - 1] ?? 0) + 1;
  // Without its wins, another site's losses would make a chart of failures alone.
  const broughtLosses = opening?.bars.length ? opening.played - opening.won : 0;
  /** @type {Record<string, number>} */
  const histogram = { fail: results.length - wins.length + broughtLosses };
  for (let tries = 1; tries <= Math.max(maxTries, bars.length); tries++) {
    histogram[tries] = bars[tries - 1] ?? 0;
  }
  return {
    played,
    winRate: percentage(won, played),
    histogram,
    ...(tab === "daily" ? dailyRuns(state, results, today, previousDate) : winRuns(results)),
  };
}

/** @param {Result[]} results */
function winRuns(results) {
  let currentStreak = 0;
  let maxStreak = 0;
  for (const { won } of results) {
    currentStreak = won ? currentStreak + 1 : 0;
    maxStreak = Math.max(maxStreak, currentStreak);
  }
  return { currentStreak, maxStreak };
}

/**
 * @param {State} state
 * @param {Result[]} results
 * @param {string} today
 * @param {string | null} [previousDate]
 */
function dailyRuns({ games, opening }, results, today, previousDate) {
  const streaks = dailyStreaks(results, opening);
  const lastDay = dayBefore(today, previousDate);
  // The last playing day's game can still be won, so it has not ended the streak before it.
  const unfinished = Object.values(games).find(
    (game) => isDailyGame(game) && game.date === lastDay,
  );
  const alive = Math.max(
    carried(streaks, today, previousDate, opening),
    unfinished ? carried(streaks, lastDay, unfinished.previousDate, opening) : 0,
  );
  return {
    currentStreak: streaks.get(today) ?? alive,
    maxStreak: [...streaks.values()].reduce((a, b) => Math.max(a, b), opening?.maxStreak ?? 0),
  };
}

/**
 * The streak that a date continues. One from another site may end on a day that is off here.
 * @param {Map<string, number>} streaks
 * @param {string} date
 * @param {string | null} [previousDate]
 * @param {OpeningBalance} [opening]
 */
function carried(streaks, date, previousDate, opening) {
  const before = dayBefore(date, previousDate);
  const isBetween = opening && opening.date > before && opening.date < date;
  return Math.max(streaks.get(before) ?? 0, isBetween ? opening.currentStreak : 0);
}

/**
 * The length of the streak that ends on each date played.
 * @param {Result[]} results Of daily games.
 * @param {OpeningBalance} [opening]
 */
function dailyStreaks(results, opening) {
  /** @type {Map<string, number>} */
  const streaks = new Map();
  if (opening?.currentStreak) streaks.set(opening.date, opening.currentStreak);
  for (const { date, previousDate, won } of [...results].sort((a, b) =>
    String(a.date) < String(b.date) ? -1 : 1,
  )) {
    const day = String(date);
    const streak = won ? carried(streaks, day, previousDate, opening) + 1 : 0;
    // A day played both here and on the other site counts once.
    streaks.set(day, Math.max(streak, streaks.get(day) ?? 0));
  }
  return streaks;
}
