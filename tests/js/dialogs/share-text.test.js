import assert from "node:assert/strict";
import { test } from "node:test";
import { shareText, shareWords } from "../../../static/js/dialogs/results/share-text.js";
import { puzzlePath } from "../../../static/js/rules/saved-games.js";
import { result } from "../support.js";

const STYLE = { siteName: "Wordle", link: "https://example.org/", colorBlind: false, dark: false };

test("a win is shared in the familiar form", () => {
  assert.equal(
    shareText(result({ hardMode: true }), STYLE),
    "Wordle 11 2/6*\n\n⬜🟨⬜🟩⬜\n🟩🟩🟩🟩🟩\n\nhttps://example.org/",
  );
});

test("a loss, hints, the site's name and the palette all show", () => {
  const lost = result({ won: false, hintsUsed: 2, mode: "practice", number: null });
  const lines = shareText(lost, { ...STYLE, siteName: "Lex", colorBlind: true, dark: true });
  assert.deepEqual(lines.split("\n").slice(0, 3), ["Lex practice X/6 (2 hints)", "", "⬛🟦⬛🟧⬛"]);
});

test("the words-only form has neither squares nor letters", () => {
  assert.equal(
    shareWords(result({ hintsUsed: 1 }), STYLE),
    "Wordle 11: solved in 2 of 6, 1 hint.\n\n" +
      "Guess 1: 1 correct, 1 in the wrong place.\nGuess 2: all correct.\n\nhttps://example.org/",
  );
});

test("a result whose board was dropped can still be shared", () => {
  const text = shareText(result({ guesses: undefined }), STYLE);
  assert.equal(text, "Wordle 11 2/6\n\nhttps://example.org/");
});

test("the link leads to the same puzzle in each mode", () => {
  const undated = (mode) => result({ mode, date: null, wordId: 7 });
  assert.equal(puzzlePath("daily:en:2027-01-04", result()), "daily/2027-01-04");
  assert.equal(puzzlePath("challenge:7:a b", undated("challenge")), "challenge/7?t=a%20b");
  assert.equal(puzzlePath("challenge:7:", undated("challenge")), "challenge/7");
  assert.equal(puzzlePath("practice:7:1000", undated("practice")), "challenge/7?t=rs");
});

test("the squares of a right-to-left game run from the right", () => {
  const [, , first] = shareText(result(), { ...STYLE, rtl: true }).split("\n");
  assert.equal(first, "\u200f⬜🟨⬜🟩⬜\u200f");
});
