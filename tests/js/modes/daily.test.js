import assert from "node:assert/strict";
import { test } from "node:test";
import archive from "../../../static/js/modes/archive.js";
import daily from "../../../static/js/modes/daily.js";
import { firstGame, game, puzzle, result, state } from "../support.js";

const [TODAY, YESTERDAY] = ["daily:en:2027-01-04", "daily:en:2027-01-03"];
const [FRIDAY, MONDAY] = ["2027-01-08", "2027-01-11"];
const home = (saved) => firstGame(daily, { puzzle: puzzle() }, state(saved)).key;

test("home carries on with yesterday's daily until today's is begun", () => {
  const yesterday = { [YESTERDAY]: game({ date: "2027-01-03" }) };
  assert.equal(home({ games: yesterday }), YESTERDAY);
  assert.equal(home({ games: { ...yesterday, [TODAY]: game() } }), TODAY);
  assert.equal(home({ games: yesterday, results: { [TODAY]: result() } }), TODAY);
  assert.equal(home({ games: { [YESTERDAY]: game({ mode: "archive" }) } }), TODAY);
});

test("Monday's home page carries on with Friday's game, marks and all", () => {
  const games = { [`daily:en:${FRIDAY}`]: game({ date: FRIDAY, pattern: "__-___" }) };
  const config = { puzzle: puzzle({ date: MONDAY, previousDate: FRIDAY }) };
  const { date, pattern } = firstGame(daily, config, state({ games })).puzzle;
  assert.deepEqual([date, pattern], [FRIDAY, "__-___"]);
});

test("a date's own page opens that date, whatever is unfinished", () => {
  const games = { [YESTERDAY]: game({ date: "2027-01-03" }) };
  assert.equal(firstGame(archive, { puzzle: puzzle() }, state({ games })).key, TODAY);
});
