// Statistics copied from another site, which are added to the Daily figures.
/** @import { OpeningBalance, State } from "../../rules/types.js" */
import { say, sayCount } from "../../language/wording.js";
import { dayBefore } from "../../rules/dates.js";
import { isDailyGame } from "../../rules/saved-games.js";
import { isDate } from "../../rules/validation.js";
import { MAX_COUNT } from "../../storage/state.js";

/**
 * The form as typed. `bars[0]` is the games won in one try.
 * @typedef {Record<"played" | "winRate" | "currentStreak" | "maxStreak" | "date", string>
 *   & {bars: string[]}} Fields
 */
/** @typedef {{field: string, problem: string}} FieldError A bar's field is "bar1", "bar2" and so on. */

const USUAL_BARS = 6;
const COUNTS = /** @type {const} */ (["played", "currentStreak", "maxStreak"]);

/**
 * With as many decimals as it takes to give the same wins again.
 * @type {(won: number, played: number) => string}
 */
const exactPercentage = (won, played) =>
  [0, 1, 2, 3, 4]
    .map((decimals) => ((100 * won) / played).toFixed(decimals))
    .find((text) => Math.round((Number(text) * played) / 100) === won) ?? "";

/**
 * Fills a form, leaving empty what is not known.
 * @param {Partial<OpeningBalance>} known
 * @param {number} maxTries
 * @returns {Fields}
 */
export function toFields(
  { played, won, currentStreak, maxStreak, bars = [], date = "" },
  maxTries = 0,
) {
  const length = Math.max(USUAL_BARS, maxTries, bars.length);
  return {
    played: String(played ?? ""),
    winRate: played && won !== undefined ? exactPercentage(won, played) : "",
    currentStreak: String(currentStreak ?? ""),
    maxStreak: String(maxStreak ?? ""),
    bars: Array.from({ length }, (_, index) => String(bars[index] ?? "")),
    date,
  };
}

/**
 * The day before the run of wins here began, so that the two streaks join.
 * @param {State} state
 * @param {string} today
 * @param {string | null} [previousDate] The playing day before today.
 */
export function defaultLastDay({ results }, today, previousDate) {
  const wins = Object.values(results).filter((result) => isDailyGame(result) && result.won);
  const follows = new Map(wins.map(({ date, previousDate }) => [date, previousDate]));
  let day = dayBefore(today, previousDate);
  while (follows.has(day)) day = dayBefore(day, follows.get(day));
  return day;
}

/**
 * Null for an empty field, and NaN for anything but a count. "1,201" and "1 201" are counts.
 * @param {string} text
 */
function readCount(text) {
  const digits = text.trim().replace(/[,.\s](?=\d{3}$)/, "");
  if (!digits) return null;
  return /^\d+$/.test(digits) && Number(digits) <= MAX_COUNT ? Number(digits) : Number.NaN;
}

/**
 * Null for an empty field, and NaN for anything but a percentage, such as "98", "98,3" or "98 %".
 * @param {string} text
 */
function readPercentage(text) {
  const number = text.replace("%", "").replace(",", ".").trim();
  if (!number) return null;
  return /^\d+(\.\d+)?$/.test(number) && Number(number) <= 100 ? Number(number) : Number.NaN;
}

/**
 * Sites round their percentage up or down, so it stands for any wins within a point of it.
 * @type {(rate: number, won: number, played: number) => boolean}
 */
const agrees = (rate, won, played) => Math.abs((100 * won) / played - rate) < 1;

/**
 * The likeliest number of wins that has room for the longest streak.
 * @type {(rate: number, played: number, streak: number) => number}
 */
function winsAt(rate, played, streak) {
  const nearest = Math.round((rate * played) / 100);
  return streak > nearest && streak <= played && agrees(rate, streak, played) ? streak : nearest;
}

/**
 * @param {Fields} typed
 * @param {string} today
 * @returns {OpeningBalance | FieldError}
 */
export function readOpening(typed, today) {
  const unreadable = [
    ...COUNTS.map((name) => [name, typed[name]]),
    ...typed.bars.map((text, index) => [`bar${index + 1}`, text]),
  ].find(([, text]) => Number.isNaN(readCount(text)));
  if (unreadable) {
    return { field: unreadable[0], problem: say("Type a whole number from 0 to 100,000.") };
  }
  const played = readCount(typed.played);
  if (!played) return { field: "played", problem: say("Type how many games you played.") };

  const rate = readPercentage(typed.winRate);
  const hasBars = typed.bars.some((text) => text.trim());
  if (Number.isNaN(rate) || (rate === null && !hasBars)) {
    return { field: "winRate", problem: say("Type your Win %, from 0 to 100.") };
  }
  const currentStreak = readCount(typed.currentStreak) ?? 0;
  const maxStreak = readCount(typed.maxStreak) ?? currentStreak;
  const bars = hasBars ? typed.bars.map((text) => readCount(text) ?? 0) : [];
  const inBars = bars.reduce((sum, count) => sum + count, 0);
  const won = hasBars || rate === null ? inBars : winsAt(rate, played, maxStreak);
  if (hasBars && rate !== null && !agrees(rate, won, played)) {
    const problem = say(
      "The bars add up to {won} of {played}, which is not {rate}%. Correct them, or leave Win % empty.",
      { won, played, rate },
    );
    return { field: "winRate", problem };
  }
  const opening = { played, won, currentStreak, maxStreak, bars, date: typed.date };
  return contradiction(opening, today) ?? opening;
}

/** @type {(opening: OpeningBalance, today: string) => FieldError | undefined} */
function contradiction({ played, won, currentStreak, maxStreak, date }, today) {
  /** @type {[boolean, string, string][]} */
  const checks = [
    [
      won > played,
      "played",
      sayCount(
        "You cannot have won 1 game out of {played}.",
        "You cannot have won {count} games out of {played}.",
        won,
        { played },
      ),
    ],
    [
      currentStreak > won,
      "currentStreak",
      say("A streak of {currentStreak} needs more wins than {won}.", { currentStreak, won }),
    ],
    [
      currentStreak > maxStreak,
      "maxStreak",
      say("The max streak cannot be below the current streak."),
    ],
    [
      maxStreak > won,
      "maxStreak",
      say("A streak of {maxStreak} needs more wins than {won}.", { maxStreak, won }),
    ],
    [!isDate(date) || date > today, "date", say("Choose today or an earlier day.")],
  ];
  const failed = checks.find(([isWrong]) => isWrong);
  return failed && { field: failed[1], problem: failed[2] };
}
