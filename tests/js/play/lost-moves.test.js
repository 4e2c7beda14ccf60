import assert from "node:assert/strict";
import { test } from "node:test";
import { hasLostMove } from "../../../static/js/play/lost-moves.js";
import { GIVE_UP, withSentMove } from "../../../static/js/storage/sent-moves.js";
import { game, puzzle, result, row, state } from "../support.js";

const key = "daily:en:2027-01-04";
const rows = (words) => words.map((word) => row(word, "xxxxx"));
const playing = (...words) => state({ games: { [key]: game({ guesses: rows(words) }) } });
const ended = (...words) => state({ results: { [key]: result({ guesses: rows(words) }) } });
const waiting = (before, move) => withSentMove(before, { key, puzzle: puzzle() }, move);

const [GUESSED, GIVEN_UP] = ["audio", GIVE_UP].map((move) => waiting(playing("hello"), move));
const CHOSEN = state({ results: { [key]: result({ chosenAt: 3000 }) } });

for (const [name, before, after, isLost] of [
  ["a waiting guess whose row was taken", GUESSED, playing("hello", "jumpy"), true],
  ["a waiting first guess", waiting(state(), "audio"), playing("jumpy"), true],
  ["a waiting guess at a game that has ended", GUESSED, ended("hello"), true],
  ["giving up a game that went on", GIVEN_UP, playing("hello", "jumpy"), true],
  ["a row that gave way to a longer board", playing("hello"), playing("audio", "jumpy"), true],
  ["a waiting guess that was played", GUESSED, playing("hello", "audio", "jumpy"), false],
  ["a waiting guess that ended the game", GUESSED, ended("hello", "audio"), false],
  ["a guess that was refused", GUESSED, playing("hello"), false],
  ["giving up that went through", GIVEN_UP, ended("hello"), false],
  ["a board that only grew", playing("hello"), ended("hello", "jumpy"), false],
  ["a game that was dropped", GUESSED, state(), false],
  ["a result chosen from a backup", ended("audio"), CHOSEN, false],
]) {
  test(`${name} is ${isLost ? "" : "not "}reported as lost`, () => {
    assert.equal(hasLostMove(before, after, key), isLost);
  });
}
