import assert from "node:assert/strict";
import { test } from "node:test";
import { hardModeError } from "../../../static/js/rules/hard-mode.js";
import { row } from "../support.js";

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
    assert.equal(hardModeError(guesses, word), refusal);
  });
}
