import assert from "node:assert/strict";
import { test } from "node:test";
import { defaultLastDay } from "../../../static/js/dialogs/opening-balance/fields.js";
import { statistics } from "../../../static/js/statistics/statistics.js";
import { game, opening, result, state } from "../support.js";

const [FRIDAY, MONDAY, TUESDAY] = ["2027-01-08", "2027-01-11", "2027-01-12"];

/** Wins on dates, each with the playing day before it. */
const wins = (days) =>
  Object.fromEntries(
    days.map(([date, previousDate]) => [`daily:en:${date}`, result({ date, previousDate })]),
  );
const streak = (saved, today, previousDate) =>
  statistics(state(saved), "daily", today, 6, previousDate).currentStreak;

test("a streak follows playing days, and lasts through days off", () => {
  const results = wins([["2027-01-07"], [FRIDAY], [MONDAY, FRIDAY]]);
  assert.equal(streak({ results }, MONDAY, FRIDAY), 3);
  assert.equal(streak({ results }, "2027-01-20", MONDAY), 3);
  assert.equal(streak({ results }, "2027-01-20", TUESDAY), 0);
  assert.equal(defaultLastDay(state({ results }), TUESDAY, MONDAY), "2027-01-06");
});

test("the last playing day's game keeps the streak alive while it is unfinished", () => {
  const results = wins([["2027-01-07"], [FRIDAY]]);
  const begun = (mode) => ({ key: game({ date: MONDAY, previousDate: FRIDAY, mode }) });
  assert.equal(streak({ results, games: begun("daily") }, TUESDAY, MONDAY), 2);
  assert.equal(streak({ results, games: begun("archive") }, TUESDAY, MONDAY), 0);
  assert.equal(streak({ results, games: begun("daily") }, "2027-01-13", TUESDAY), 0);
});

test("a result without previousDate follows the day before it", () => {
  assert.equal(streak({ results: wins([[FRIDAY], [MONDAY]]) }, MONDAY, FRIDAY), 1);
});

test("a streak brought from a day that is off here carries on", () => {
  const brought = opening({ date: "2027-01-10" });
  assert.equal(streak({ opening: brought }, MONDAY, FRIDAY), 212);
  assert.equal(
    streak({ opening: brought, results: wins([[MONDAY, FRIDAY]]) }, MONDAY, FRIDAY),
    213,
  );
});
