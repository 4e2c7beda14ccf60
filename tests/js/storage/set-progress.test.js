import assert from "node:assert/strict";
import { test } from "node:test";
import {
  currentWord,
  moveTo,
  nextWord,
  startAgain,
} from "../../../static/js/storage/set-progress.js";
import { game, puzzle, result, state } from "../support.js";

test("a set stays on a finished word, skips finished ones, and starts again empty", () => {
  const set = { id: 7, title: "Week 3", puzzles: [1, 2, 3].map((wordId) => puzzle({ wordId })) };
  const results = { "challenge:1:set": result(), "challenge:2:set": result() };
  const played = state({ results, games: { "challenge:3:set": game({ wordId: 3 }) } });
  assert.equal(currentWord(played, set).key, "challenge:1:set");
  assert.equal(nextWord(played, set).puzzle.set.position, 3);
  assert.equal(currentWord(moveTo(played, set, 3), set).key, "challenge:3:set");
  const again = startAgain(moveTo(played, set, 3), set, 35);
  assert.equal(nextWord(again, set).key, "challenge:1:setz");
  assert.deepEqual([again.games, again.results], [{}, results]);
});
