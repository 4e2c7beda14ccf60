import assert from "node:assert/strict";
import { test } from "node:test";
import { describeShape, fit, withMarks } from "../../../static/js/rules/shape.js";
import { puzzle } from "../support.js";

const shaped = (pattern, maxTries = 6) =>
  puzzle({ pattern, maxTries, length: pattern.split("_").length - 1 });
const SMALL = { width: 315, height: 300 };
const SHARK = "_____ _____ _____";

test("a screen reader hears the words, their lengths and the other marks", () => {
  for (const [pattern, heard] of [
    ["_____", "Find one word, five letters."],
    ["___ ___", "Find two words, three and three letters."],
    [
      "____ '_' ____",
      "Find three words, four, one and four letters. An apostrophe follows letter 4. An apostrophe follows letter 5.",
    ],
    ["__-__", "Find one word, four letters. A hyphen follows letter 2."],
    ["'____", "Find one word, four letters. It starts with an apostrophe."],
  ]) {
    assert.equal(describeShape(shaped(pattern)), heard);
  }
});

test("a puzzle saved by 1.0.0 has no pattern, and square tiles", () => {
  const square = { across: 50, down: 50, columns: 5, wraps: false, scrolls: false };
  assert.deepEqual(fit(puzzle(), SMALL), square);
});

test("a long word gets narrow tiles, and many tries scroll", () => {
  const narrow = { across: 21, down: 28, columns: 15, wraps: false, scrolls: true };
  assert.deepEqual(fit(shaped("_".repeat(15), 12), SMALL), narrow);
});

test("a phrase wraps if that makes room, or if its tiles would be too narrow", () => {
  const way = (pattern, frame) => {
    const { columns, wraps, scrolls } = fit(shaped(pattern), frame);
    return [columns, wraps, scrolls];
  };
  assert.deepEqual(way(SHARK, SMALL), [11, true, true]);
  assert.deepEqual(way(SHARK, { width: 385, height: 530 }), [11, true, false]);
  assert.deepEqual(way(SHARK, { width: 1900, height: 650 }), [16, false, false]);
  assert.deepEqual(way("______-__-___", SMALL), [12, false, false]);
});

test("marks go back between a word's letters", () => {
  assert.equal(withMarks("rocknroll", "____ '_' ____"), "rock 'n' roll");
  assert.equal(withMarks("crane", undefined), "crane");
});
