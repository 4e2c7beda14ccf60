import assert from "node:assert/strict";
import { test } from "node:test";
import practice, { practiceLength } from "../../../static/js/modes/practice.js";
import { firstGame, game, puzzle, state } from "../support.js";

test("practice resumes its latest game, or waits for a word of the chosen length", () => {
  const config = { puzzle: puzzle(), lengths: [5, 7] };
  const games = {
    "practice:1:1": game({ mode: "practice", startedAt: 1 }),
    "practice:2:2": game({ mode: "practice", startedAt: 2 }),
  };
  const lengthFor = (practiceLength) =>
    firstGame(practice, config, state({ settings: { practiceLength } })).puzzle.length;
  assert.equal(firstGame(practice, config, state({ games })).key, "practice:2:2");
  assert.deepEqual([7, 6, "long"].map(lengthFor), [7, 5, 5]);
});

test("practice deals a length that the edition has, or any of a teacher's own list", () => {
  const config = { puzzle: puzzle(), lengths: [3, 5, 9] };
  const chose = (length) => state({ settings: { practiceLength: length } });
  assert.equal(practiceLength(config, chose(9)), 9);
  assert.equal(practiceLength(config, chose(8), 7), 5);
  assert.equal(practiceLength({ ...config, mixesLengths: true }, state(), 3), 0);
});
