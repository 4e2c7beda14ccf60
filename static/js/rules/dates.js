// Dates are strings such as "2027-01-08", and so have no time zone.

const DAY = 86_400_000;

/** @type {(date: string, days: number) => string} */
export const addDays = (date, days) =>
  new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);

/** @type {(from: string, to: string) => number} */
export const daysBetween = (from, to) => (Date.parse(to) - Date.parse(from)) / DAY;

/**
 * The playing day before a date, which a streak follows. Where none is known, it is the day before.
 * @type {(date: string, previousDate?: string | null) => string}
 */
export const dayBefore = (date, previousDate) =>
  previousDate && previousDate < date ? previousDate : addDays(date, -1);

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
