import assert from "node:assert/strict";
import { test } from "node:test";
import {
  describeMargin,
  parTrend,
  practicePreferences,
} from "../../../static/js/statistics/par.js";
import { crowdTotals, percentage, statistics } from "../../../static/js/statistics/statistics.js";
import { result, stateOf } from "../support.js";

const on = (day, changes) => ({ date: `2027-01-${day}`, ...changes });
const daily = (results, day) => statistics(stateOf(results), "daily", `2027-01-${day}`, 6);
const LOST = { won: false, tries: 6 };

test("winning puzzles 10, 11 and 13 gives streaks of 1, 2 and 1", () => {
  assert.equal(daily([on(10)], 10).currentStreak, 1);
  assert.equal(daily([on(10), on(11)], 11).currentStreak, 2);
  const { currentStreak, maxStreak, played } = daily([on(10), on(11), on(13)], 13);
  assert.deepEqual([currentStreak, maxStreak, played], [1, 2, 3]);
});

test("a streak lasts through the next day, unless that day is lost", () => {
  assert.equal(daily([on(10)], 11).currentStreak, 1);
  assert.equal(daily([on(10)], 12).currentStreak, 0);
  assert.equal(daily([on(10), on(11, LOST)], 11).currentStreak, 0);
});

test("the streak follows puzzle dates, not the order of finishing", () => {
  assert.equal(daily([on(11), on(10)], 11).currentStreak, 2);
});

test("an archive game never repairs a streak", () => {
  const { currentStreak, played } = daily([on(10), on(12), on(11, { mode: "archive" })], 12);
  assert.deepEqual([currentStreak, played], [1, 2]);
});

test("other games count together, and their streak is consecutive wins", () => {
  const results = [
    { mode: "archive" },
    { mode: "practice", tries: 3 },
    { mode: "daily", ...LOST },
    { mode: "challenge" },
    { mode: "practice", won: false, gaveUp: true, tries: 1 },
    { mode: "practice", tries: 6 },
  ];
  assert.deepEqual(statistics(stateOf(results), "other", "2027-01-04", 6), {
    played: 5,
    winRate: 80,
    histogram: { 1: 0, 2: 2, 3: 1, 4: 0, 5: 0, 6: 1, fail: 1 },
    currentStreak: 1,
    maxStreak: 3,
  });
});

test("no games is a win rate of zero", () => {
  assert.equal(daily([], 10).winRate, 0);
});

test("a percentage is 100 only for all, and 0 only for none", () => {
  const pairs = [
    [1197, 1201],
    [1201, 1201],
    [1, 1201],
    [0, 1201],
    [2, 3],
  ];
  assert.deepEqual(
    pairs.map((pair) => percentage(...pair)),
    [99, 100, 1, 0, 67],
  );
  assert.equal(daily([...Array(1197).fill({}), ...Array(4).fill(LOST)], 10).winRate, 99);
});

test("a game won in more tries than today's puzzle allows has a bar", () => {
  const { histogram } = statistics(stateOf([{ maxTries: 8, tries: 5 }]), "daily", "2027-01-04", 3);
  assert.deepEqual(histogram, { 1: 0, 2: 0, 3: 0, 4: 0, 5: 1, fail: 0 });
});

test("a crowd is company only if it holds someone else", () => {
  assert.equal(crowdTotals({ 2: 0, fail: 0 }, result()), null);
  assert.equal(crowdTotals({ 2: 1, fail: 0 }, result()), null);
  assert.deepEqual(crowdTotals({ 2: 1, fail: 1 }, result()), { players: 2, solved: 1 });
  assert.deepEqual(crowdTotals({ 2: 1 }, result({ mode: "archive" })), { players: 1, solved: 1 });
});

const skill = (results) => practicePreferences(stateOf(results)).skill;

test("skill is par minus tries, damped while games are few", () => {
  assert.equal(skill([]), 0);
  assert.equal(skill([{ tries: 2 }]), 0.4);
  assert.equal(skill(Array(8).fill({ tries: 2 })), 2);
});

test("a loss counts seven, even when given up early", () => {
  assert.equal(skill(Array(5).fill({ won: false, tries: 1 })), -3);
});

test("only the last twenty rated games count", () => {
  const results = [...Array(40).fill(LOST), ...Array(20).fill({ tries: 3 }), { difficulty: null }];
  const trend = parTrend(stateOf(results));
  assert.equal(skill(results), 1);
  assert.deepEqual([trend.length, trend[0], trend.at(-1)], [30, -3, 1]);
});

test("skill is put in plain words", () => {
  assert.deepEqual([0.44, -1.25, -0.01].map(describeMargin), [
    "0.4 guesses under par",
    "1.3 guesses over par",
    "Level with par",
  ]);
});

test("the latest two hundred words are sent as seen, newest first", () => {
  const { seen } = practicePreferences(
    stateOf(Array.from({ length: 250 }, (_, wordId) => ({ wordId }))),
  );
  assert.deepEqual([seen.length, seen[0], seen.at(-1)], [200, 249, 50]);
});
