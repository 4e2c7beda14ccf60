import assert from "node:assert/strict";
import { test } from "node:test";
import { homework } from "../../../static/js/homework/progress.js";
import { isWon } from "../../../static/js/rules/game.js";
import { stepsOf } from "../../../static/js/spelling/steps.js";
import { pastGames } from "../../../static/js/statistics/statistics.js";
import { emptyState, readState } from "../../../static/js/storage/state.js";

const word = (wordId) => ({ wordId, length: 5, maxTries: 3, say: "árbol" });
const GAP = { guess: "árbl", colors: [..."gggg"], missing: [3] };

function stateWith(triesById) {
  const played = { mode: "challenge", startedAt: 1, finishedAt: 2, word: "árbol", won: true };
  const results = Object.entries(triesById).map(([id, tries]) => [
    `challenge:${id}:set`,
    { ...word(Number(id)), ...played, tries, guesses: [GAP] },
  ]);
  return { ...emptyState(), results: Object.fromEntries(results) };
}

test("a row of greens with a gap is no win", () => {
  assert.deepEqual([isWon([GAP]), isWon([{ ...GAP, missing: [] }])], [false, true]);
});

test("a spelling is stored at any length, and stays out of the statistics", () => {
  const { state, damaged } = readState(JSON.stringify(stateWith({ 1: 2 })));
  assert.deepEqual([damaged, state.results["challenge:1:set"].guesses], [0, [GAP]]);
  assert.deepEqual(pastGames(state), []);
});

test("only words that were not right first time come round again, as replays", () => {
  const steps = stepsOf(stateWith({ 1: 1, 2: 2 }), { id: 9, puzzles: [1, 2, 3].map(word) });
  assert.deepEqual(
    steps.map(({ ref }) => [ref.puzzle.wordId, !!ref.puzzle.replay]).join(" "),
    "1,false 2,false 3,false 2,true",
  );
});

test("homework is in the order of its due dates, and goes once it is finished and due", () => {
  const lists = [
    { id: 1, due: "2027-01-09", wordIds: [1] },
    { id: 2, due: null, wordIds: [1, 2] },
    { id: 3, due: "2027-01-08", wordIds: [3] },
    { id: 4, due: "2027-01-01", wordIds: [4] },
    { id: 5, due: "2027-01-01", wordIds: [1] },
  ];
  const shown = homework(stateWith({ 1: 1 }), lists, "2027-01-04");
  assert.equal(shown.map(({ id, done }) => `${id}:${done}`).join(" "), "4:0 3:0 2:1 1:1");
});
