import assert from "node:assert/strict";
import { test } from "node:test";
import { formatDate } from "../../../static/js/language/wording.js";
import { addDays, nextMonth, weeksOf } from "../../../static/js/rules/dates.js";

// Far behind UTC, where a date read as local time would be the day before.
process.env.TZ = "America/Los_Angeles";

test("dates do not move with the time zone or a clock change", () => {
  assert.equal(formatDate("2027-01-04"), "4 January 2027");
  assert.equal(addDays("2027-03-14", 1), "2027-03-15");
  assert.equal(addDays("2028-03-01", -1), "2028-02-29");
});

test("a month runs in whole weeks from Monday", () => {
  const weeks = weeksOf("2027-01");
  assert.deepEqual(weeks[0], [null, null, null, null, "2027-01-01", "2027-01-02", "2027-01-03"]);
  assert.equal(weeks.flat().filter(Boolean).length, 31);
  assert.equal(weeksOf("2027-02").length, 4);
  assert.deepEqual([nextMonth("2026-12", 1), nextMonth("2027-03", -1)], ["2027-01", "2027-02"]);
});
