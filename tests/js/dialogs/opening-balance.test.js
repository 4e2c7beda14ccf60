import assert from "node:assert/strict";
import { test } from "node:test";
import {
  defaultLastDay,
  readOpening,
  toFields,
} from "../../../static/js/dialogs/opening-balance/fields.js";
import { readPastedStatistics } from "../../../static/js/dialogs/opening-balance/pasted-statistics.js";
import { statistics } from "../../../static/js/statistics/statistics.js";
import { readState } from "../../../static/js/storage/state.js";
import { opening, state, stateOf } from "../support.js";

const TODAY = "2027-01-04";
const typed = (changes) => readOpening({ ...toFields(opening()), ...changes }, TODAY);
const on = (day, changes) => ({ date: `2027-01-0${day}`, ...changes });

/** The current and max streak on a day of January, after a streak of 212 to the 3rd. */
function streaks(results, day) {
  const saved = { ...stateOf(results), opening: opening() };
  const { currentStreak, maxStreak } = statistics(saved, "daily", `2027-01-0${day}`, 6);
  return [currentStreak, maxStreak];
}

test("the balance is added to the Daily figures, and to no others", () => {
  const saved = { ...stateOf([on(4)]), opening: opening() };
  assert.deepEqual(statistics(saved, "daily", TODAY, 6), {
    played: 231,
    winRate: 98,
    histogram: { 1: 1, 2: 15, 3: 70, 4: 85, 5: 40, 6: 15, fail: 5 },
    currentStreak: 213,
    maxStreak: 213,
  });
  assert.equal(statistics(saved, "other", TODAY, 6).played, 0);
});

test("a brought streak carries on, and breaks, like any other", () => {
  assert.deepEqual(streaks([], 4), [212, 212]);
  assert.deepEqual(streaks([on(4), on(5)], 5), [214, 214]);
  assert.deepEqual(streaks([on(4, { won: false })], 4), [0, 212]);
  assert.deepEqual(streaks([on(5)], 5), [1, 212]);
});

test("days played on both sites count once in the streak", () => {
  assert.deepEqual(streaks([on(2), on(3), on(4)], 4), [213, 213]);
});

test("a balance with no streak does not end the one here", () => {
  const saved = { ...stateOf([on(3)]), opening: opening({ currentStreak: 0, date: TODAY }) };
  assert.equal(statistics(saved, "daily", TODAY, 6).currentStreak, 1);
});

test("the last day offered joins the streak to the one begun here", () => {
  assert.equal(defaultLastDay(state(), TODAY), "2027-01-03");
  assert.equal(defaultLastDay(stateOf([on(4)]), TODAY), "2027-01-03");
  assert.equal(defaultLastDay(stateOf([on(2), on(3)]), TODAY), "2027-01-01");
});

test("figures are read as people type them, and what follows from the rest may be left out", () => {
  assert.deepEqual(typed({ winRate: "", maxStreak: " " }), opening());
  assert.deepEqual(typed({ bars: ["", ""] }), opening({ bars: [] }));
  for (const played of ["1,201", "1 201", "1.201", " 1201 "]) {
    assert.equal(typed({ played, winRate: "" }).played, 1201);
  }
});

test("Win % gives the wins, as other sites show it", () => {
  for (const winRate of ["98", "98%", "97,8 %"])
    assert.equal(typed({ winRate, bars: [] }).won, 225);
  // A site that rounds down.
  assert.equal(typed({ winRate: "97" }).won, 225);
  assert.equal(typed({ winRate: "98", bars: [], maxStreak: "226" }).won, 226);
});

test("saving the form again changes no figure", () => {
  for (const [played, won] of [
    [1201, 1180],
    [100_000, 99_999],
    [230, 230],
  ]) {
    const saved = opening({ played, won, bars: [] });
    assert.deepEqual(readOpening(toFields(saved), TODAY), saved);
  }
});

test("without its bars, a balance adds nothing to the chart", () => {
  const saved = { ...stateOf([on(4)]), opening: opening({ bars: [] }) };
  const { played, winRate, histogram } = statistics(saved, "daily", TODAY, 6);
  assert.deepEqual([played, winRate], [231, 98]);
  assert.deepEqual(histogram, { 1: 0, 2: 1, 3: 0, 4: 0, 5: 0, 6: 0, fail: 0 });
});

for (const [changes, field, problem] of [
  [{ played: "" }, "played", /how many games you played/],
  [{ played: "-3" }, "played", /whole number/],
  [{ played: "100001" }, "played", /to 100,000/],
  [{ bars: ["1", "2.5"] }, "bar2", /whole number/],
  [{ winRate: "", bars: [] }, "winRate", /Win %, from 0 to 100/],
  [{ winRate: "225" }, "winRate", /Win %, from 0 to 100/],
  [{ winRate: "90" }, "winRate", /add up to 225 of 230, which is not 90%/],
  [{ played: "200", winRate: "" }, "played", /225 games out of 200/],
  [{ currentStreak: "226", maxStreak: "" }, "currentStreak", /more wins than 225/],
  [{ maxStreak: "211" }, "maxStreak", /below the current/],
  [{ maxStreak: "226" }, "maxStreak", /more wins than 225/],
  [{ date: "2027-01-05" }, "date", /today or an earlier/],
  [{ date: "" }, "date", /today or an earlier/],
]) {
  test(`${JSON.stringify(changes)} is refused at its field`, () => {
    assert.equal(typed(changes).field, field);
    assert.match(typed(changes).problem, problem);
  });
}

const guesses = { 1: 1, 2: 14, 3: 70, 4: 85, 5: 40, 6: 15, fail: 5 };
const { bars } = opening();
const wordle = { currentStreak: 212, maxStreak: 212, guesses, gamesPlayed: 230, gamesWon: 225 };
const json = JSON.stringify;

for (const [name, text] of Object.entries({
  "Wordle's": json({ ...wordle, winPercentage: 98, averageGuesses: 4 }),
  "Wordle's inside its saved game": json({ game: { boardState: [] }, stats: wordle }),
  "a console's, in single quotes": ` '${json(wordle)}'\n`,
  "a console's, with its quotes escaped": json(json(wordle)),
  "a row of the storage table": `nyt-wordle-statistics\t${json(wordle)}\n`,
  "a storage inspector's line": `statistics:"${json(wordle)}"`,
  "those deep in a list of games": json({
    saved: json({ states: [{ data: { status: "WIN" } }, { data: { setLegacyStats: wordle } }] }),
  }),
  "all of localStorage": json({ theme: "dark", statistics: json(wordle) }),
  "those with a list of bars": json({
    winDistribution: bars,
    gamesFailed: 5,
    currentStreak: 212,
    bestStreak: 212,
    totalGames: 230,
  }),
  "those without a count of wins": json({ played: 230, guesses, streak: 212, maxStreak: 212 }),
})) {
  test(`pasted statistics are read: ${name}`, () => {
    assert.deepEqual(
      typed(toFields({ ...readPastedStatistics(text), date: "2027-01-03" })),
      opening(),
    );
  });
}

test("other text holds no statistics", () => {
  const tooLong = json({ ...wordle, padding: " ".repeat(1_000_000) });
  for (const text of ["", "212", "null", "[]", '{"gamesPlayed": 2', json(state()), tooLong]) {
    assert.equal(readPastedStatistics(text), null);
  }
});

test("a damaged balance is set aside", () => {
  const { state: kept } = readState(json(state({ opening: opening({ won: 231 }) })));
  assert.equal("opening" in kept, false);
  assert.deepEqual(JSON.parse(kept.setAside[0]), { opening: opening({ won: 231 }) });
});
