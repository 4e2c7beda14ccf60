import assert from "node:assert/strict";
import { test } from "node:test";
import { letterColors, progress, statusOf } from "../../../static/js/rules/game.js";
import { game, puzzle, result, row, state } from "../support.js";

test("a letter in the word is never marked absent for its spare copy", () => {
  assert.deepEqual(letterColors([row("allee", "gyxxg")]), { a: "g", l: "y", e: "g" });
  assert.equal(letterColors([row("shows", "ggxxx")]).s, "g");
});

test("a key keeps its best colour over all guesses", () => {
  const guesses = [row("abcde", "gyxyx"), row("badce", "gyxyx")];
  assert.deepEqual(letterColors(guesses), { a: "g", b: "g", c: "y", d: "y", e: "x" });
});

test("the calendar marks won, lost and unfinished days", () => {
  const saved = state({
    games: { c: game() },
    results: { a: result(), b: result({ won: false }) },
  });
  const marks = [..."abcd"].map((key) => statusOf(saved, key));
  assert.deepEqual(marks, ["won", "lost", "in progress", undefined]);
});

test("rows played against another id are not shown for this puzzle", () => {
  const key = "daily:en:2027-01-04";
  const saved = state({ games: { [key]: game({ wordId: 1 }) } });
  assert.deepEqual(progress(saved, { key, puzzle: puzzle() }).guesses, []);
});
