import assert from "node:assert/strict";
import { test } from "node:test";
import { barShare, describeGame, describeTurn } from "../../../static/js/dialogs/coach/comments.js";

const turn = (changes = {}) => ({
  guess: "crane",
  before: 1200,
  after: 40,
  skill: 90,
  luck: 50,
  botGuess: "slate",
  fits: true,
  possible: true,
  ...changes,
});

/** The sentence for the last of so many rows. */
function say(changes, { row = 2, won = false } = {}) {
  const earlier = Array.from({ length: row - 1 }, (_, index) => turn({ guess: `word${index}` }));
  return describeTurn([...earlier, turn(changes)], row - 1, {
    won,
    maxTries: 6,
  });
}

const ruledOut = { fits: false, possible: false };

test("a win says what the odds were", () => {
  assert.match(say({ before: 1, after: 1 }, { won: true }), /Only one word was left/);
  assert.match(say({ before: 2, after: 1 }, { won: true }), /coin toss.*won/);
  assert.match(say({ after: 1 }, { row: 1, won: true }), /out of 1,200 words/);
});

test("only the last row of a won game is called a win", () => {
  const turns = [turn({ before: 2, after: 1 }), turn({ guess: "crate", before: 1, after: 1 })];
  assert.match(describeTurn(turns, 0, { won: true, maxTries: 6 }), /coin toss.*lost/);
});

test("a word that could not win is no coin toss", () => {
  assert.doesNotMatch(say({ before: 2, after: 1, ...ruledOut }), /coin/);
  assert.doesNotMatch(say({ before: 2, after: 1, possible: false }), /coin/);
});

test("a repeated guess is named as one", () => {
  assert.match(say({ guess: "word0", after: 1200, ...ruledOut }), /already played/);
});

test("a guess against the clues is praised only when it tests well", () => {
  assert.match(say({ ...ruledOut, skill: 95 }), /could not have been the answer, but/);
  assert.match(say({ ...ruledOut, skill: 40 }), /could not have been the answer, and other/);
  assert.match(say({ ...ruledOut, after: 1200 }), /ruled nothing out/);
});

test("a word that fits but is never an answer is not blamed on the clues", () => {
  assert.match(say({ before: 1, after: 1, possible: false }), /not among the possible answers/);
  assert.match(say({ before: 1, after: 1, ...ruledOut }), /clues had ruled this word out/);
});

test("the last try is judged only on whether it could win", () => {
  assert.match(say({ before: 4, after: 3 }, { row: 6 }), /One try for 4 words/);
  assert.match(say({ before: 4, after: 1, ...ruledOut }, { row: 6 }), /Only the answer would do/);
});

test("an ordinary guess gets its skill and its luck in words", () => {
  assert.equal(say({}, { row: 1 }), "A strong opener. It cut 1,200 words to 40.");
  assert.equal(say({ skill: 70, luck: 10 }), "A fair guess. The colours were unkind.");
  assert.equal(say({ skill: 20, luck: 90 }), "A weak guess. The colours were kind.");
  assert.match(say({ skill: 99 }), /^As good as the bot’s guess/);
  assert.match(say({ skill: 99, botGuess: "crane" }), /^The bot’s own guess/);
});

test("the game is compared with the bot's", () => {
  const verdict = (rows, botTries, won) =>
    describeGame({ botTries, turns: Array(rows).fill(turn()) }, { won, maxTries: 6 });
  assert.equal(verdict(1, 3, true), "You beat the bot: 1 try to its 3.");
  assert.equal(verdict(3, 3, true), "You matched the bot, with 3 tries each.");
  assert.equal(verdict(5, 3, true), "You took 5 tries, and the bot takes 3.");
  assert.equal(verdict(2, 3, false), "The bot solves this word in 3 tries.");
  assert.equal(verdict(6, 7, true), "You solved a word that beats the bot.");
  assert.equal(verdict(6, 7, false), "This word beats the bot too.");
});

test("a bar is full at the start, empty when solved and visible for one word", () => {
  assert.equal(barShare(2000, 2000), 1);
  assert.equal(barShare(1, 1), 1);
  assert.equal(barShare(0, 2000), 0);
  assert.ok(barShare(1, 20000) > 0.05);
});
