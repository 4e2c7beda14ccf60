import assert from "node:assert/strict";
import { test } from "node:test";
import { lastPlayed } from "../../../static/js/statistics/last-played.js";

const daily = (date, mode = "daily") => ({ mode, date });

test("a reader last played on the day of the latest daily before this one", () => {
  for (const [results, expected] of [
    [[], "never"],
    [[daily("2027-03-01")], "never"],
    [[daily("2027-02-28", "archive"), daily(null, "practice")], "never"],
    [[daily("2027-02-28"), daily("2026-01-01")], "yesterday"],
    [[daily("2027-02-27")], "week"],
    [[daily("2027-02-22")], "week"],
    [[daily("2027-02-21")], "earlier"],
  ]) {
    assert.equal(lastPlayed({ games: {}, results: { ...results } }, "2027-03-01"), expected);
  }
});

test("a daily that was begun and left counts as played", () => {
  const state = { games: { left: daily("2027-02-28") }, results: {} };
  assert.equal(lastPlayed(state, "2027-03-01"), "yesterday");
});
