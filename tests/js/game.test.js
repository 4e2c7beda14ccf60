import assert from "node:assert/strict";
import { test } from "node:test";
import { addDays, nextMonth, weeksOf } from "../../static/js/core/dates.js";
import { chooseGame, letterColors, progress, statusOf } from "../../static/js/core/game.js";
import { hardModeRefusal } from "../../static/js/core/hard-mode.js";
import { formatDate } from "../../static/js/core/wording.js";
import { game, puzzle, result, row, state } from "./support.js";

// Far behind UTC, where a date read as local time would be the day before.
process.env.TZ = "America/Los_Angeles";

test("a letter in the word is never marked absent for its spare copy", () => {
  assert.deepEqual(letterColors([row("allee", "gyxxg")]), { a: "g", l: "y", e: "g" });
  assert.equal(letterColors([row("shows", "ggxxx")]).s, "g");
});

test("a key keeps its best colour over all guesses", () => {
  const guesses = [row("abcde", "gyxyx"), row("badce", "gyxyx")];
  assert.deepEqual(letterColors(guesses), { a: "g", b: "g", c: "y", d: "y", e: "x" });
});

for (const [guesses, word, refusal] of [
  [[], "zzzzz", null],
  [[row("crane", "xgxxx")], "about", "2nd letter must be R"],
  [[row("crane", "xxxxy")], "moist", "Guess must contain E"],
  [[row("cecum", "gxyxx")], "candy", "Guess must contain two Cs"],
  [[row("cecum", "gxyxx")], "cynic", null],
  [[row("crane", "xxxxy"), row("spend", "xxyxx")], "cheek", null],
  [[row("allee", "gyxxg")], "angle", null],
  [[row("absolute", "xxxxxxxg"), row("mountain", "xxxxxxxx")], "hospital", "8th letter must be E"],
]) {
  test(`hard mode after [${guesses.map(({ guess }) => guess)}] says ${refusal} to ${word}`, () => {
    assert.equal(hardModeRefusal(guesses, word), refusal);
  });
}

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

test("the calendar marks won, lost and unfinished days", () => {
  const saved = state({
    games: { c: game() },
    results: { a: result(), b: result({ won: false }) },
  });
  const marks = [..."abcd"].map((key) => statusOf(saved, key));
  assert.deepEqual(marks, ["won", "lost", "in progress", undefined]);
});

const [TODAY, YESTERDAY] = ["daily:en:2027-01-04", "daily:en:2027-01-03"];
const home = (saved) => chooseGame({ page: "home", puzzle: puzzle() }, state(saved), "").key;

test("home carries on with yesterday's daily until today's is begun", () => {
  const yesterday = { [YESTERDAY]: game({ date: "2027-01-03" }) };
  assert.equal(home({ games: yesterday }), YESTERDAY);
  assert.equal(home({ games: { ...yesterday, [TODAY]: game() } }), TODAY);
  assert.equal(home({ games: yesterday, results: { [TODAY]: result() } }), TODAY);
  assert.equal(home({ games: { [YESTERDAY]: game({ mode: "archive" }) } }), TODAY);
});

test("practice resumes its latest game, or waits for a word of the chosen length", () => {
  const config = { page: "practice", puzzle: puzzle(), lengths: [5, 7] };
  const games = {
    "practice:1:1": game({ mode: "practice", startedAt: 1 }),
    "practice:2:2": game({ mode: "practice", startedAt: 2 }),
  };
  const lengthFor = (practiceLength) =>
    chooseGame(config, state({ settings: { practiceLength } }), "").puzzle.length;
  assert.equal(chooseGame(config, state({ games }), "").key, "practice:2:2");
  assert.deepEqual([7, 6, "long"].map(lengthFor), [7, 5, 5]);
});

test("rows played against another id are not shown for this puzzle", () => {
  const saved = state({ games: { [TODAY]: game({ wordId: 1 }) } });
  assert.deepEqual(progress(saved, { key: TODAY, puzzle: puzzle() }).guesses, []);
});
