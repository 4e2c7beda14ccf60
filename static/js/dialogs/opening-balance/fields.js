// Statistics copied from another site, which are added to the Daily figures.
/** @import { OpeningBalance, State } from "../../rules/types.js" */
import { say, sayCount } from "../../language/wording.js";
import { dayBefore } from "../../rules/dates.js";
import { isDailyGame } from "../../rules/saved-games.js";
import { isDate } from "../../rules/validation.js";
import { MAX_COUNT } from "../../storage/state.js";

/**
 * The form as typed. `bars[0]` is the games won in one try.
 * @typedef {Record<"played" | "won" | "currentStreak" | "maxStreak" | "date", string>
 *   & {bars: string[]}} Fields
 */
/** @typedef {{field: string, problem: string}} FieldError A bar's field is "bar1", "bar2" and so on. */

const USUAL_BARS = 6;
const COUNTS = /** @type {const} */ (["played", "won", "currentStreak", "maxStreak"]);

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
    won: String(won ?? ""),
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

  const hasBars = typed.bars.some((text) => text.trim());
  const bars = hasBars ? typed.bars.map((text) => readCount(text) ?? 0) : [];
  const inBars = bars.reduce((sum, count) => sum + count, 0);
  // Most sites show the bars and a percentage, but not the number of wins.
  const won = readCount(typed.won) ?? (hasBars ? inBars : null);
  if (won === null) {
    return { field: "won", problem: say("Type how many games you won, or fill in the bars.") };
  }
  if (hasBars && inBars !== won) {
    const problem = say(
      "The bars add up to {inBars}, but Won is {won}. Correct them, or leave Won empty.",
      { inBars, won },
    );
    return { field: "won", problem };
  }
  const currentStreak = readCount(typed.currentStreak) ?? 0;
  const maxStreak = readCount(typed.maxStreak) ?? currentStreak;
  const opening = { played, won, currentStreak, maxStreak, bars, date: typed.date };
  return contradiction(opening, today) ?? opening;
}

/** @type {(opening: OpeningBalance, today: string) => FieldError | undefined} */
function contradiction({ played, won, currentStreak, maxStreak, date }, today) {
  /** @type {[boolean, string, string][]} */
  const checks = [
    [
      won > played,
      "won",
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
