import assert from "node:assert/strict";
import { test } from "node:test";
import { shareText } from "../../../static/js/dialogs/results/share-text.js";
import daily from "../../../static/js/modes/daily.js";
import { letterColors } from "../../../static/js/rules/game.js";
import { puzzlePath } from "../../../static/js/rules/saved-games.js";
import { practicePreferences } from "../../../static/js/statistics/par.js";
import { statistics } from "../../../static/js/statistics/statistics.js";
import { readState } from "../../../static/js/storage/state.js";
import {
  CLASS,
  firstGame,
  game,
  NINO,
  opening,
  puzzle,
  result,
  seeded,
  state,
} from "../support.js";

const [A, B] = ["daily:en:2027-01-04", "daily:en:2027-01-03"];
const read = (value) => readState(JSON.stringify(value));

test("a sound state is read as it is, unknown fields included", () => {
  const saved = state({ games: { [A]: game({ new: 1 }) }, results: { [B]: result() }, more: [2] });
  assert.deepEqual(read(saved), { state: saved, damaged: 0 });
});

for (const text of ["{", "null", "[]", "7", "[".repeat(100_000)]) {
  test(`the text ${text.slice(0, 5)} is set aside`, () => {
    assert.deepEqual(readState(text).state.setAside, [text]);
  });
}

test("a damaged result is set aside and the rest are kept", () => {
  const { state: kept } = read(state({ results: { [A]: result(), [B]: { won: "perhaps" } } }));
  assert.deepEqual(Object.keys(kept.results), [A]);
  assert.deepEqual(JSON.parse(kept.setAside[0]), { results: { [B]: { won: "perhaps" } } });
});

const ODD = [null, true, 0, -1, 1.5, 1e300, "", "x", "2027-13-45", "\ud800", [], [null], {}];

function damage(value, random) {
  if (!value || typeof value !== "object" || !random.below(12)) return random.pick(ODD);
  const key = random.pick(Object.keys(value)) ?? "__proto__";
  const copy = Array.isArray(value) ? [...value] : { ...value };
  if (random.below(8)) copy[key] = damage(value[key], random);
  else delete copy[key];
  return copy;
}

test("whatever the text, the state read from it is playable and reads back the same", () => {
  const random = seeded(7);
  const hints = [{ letter: "s", position: 0 }];
  const sound = state({
    games: { [B]: game({ hints }) },
    results: { [A]: result({ hints }) },
    opening: opening(),
  });
  let damagedTexts = 0;
  for (let round = 0; round < 5000; round++) {
    let text = JSON.stringify(damage(random.below(2) ? damage(sound, random) : sound, random));
    if (!random.below(5)) {
      const cut = random.below(text.length);
      text = text.slice(0, cut) + String.fromCharCode(random.below(200)) + text.slice(cut + 1);
    }
    const { state: kept, damaged } = readState(text);
    if (damaged) damagedTexts++;

    const again = read(kept);
    assert.deepEqual([again.state, again.damaged], [kept, 0], text);
    assert.ok(!damaged || kept.setAside.length, text);
    assert.ok(statistics(kept, "daily", "2027-01-04", 6).winRate >= 0, text);
    assert.ok(!Number.isNaN(practicePreferences(kept).skill), text);
    assert.ok(firstGame(daily, { puzzle: puzzle() }, kept).puzzle.length > 0, text);
    for (const { guesses } of Object.values(kept.games)) letterColors(guesses);
    for (const [key, one] of Object.entries(kept.results)) {
      shareText(one, { siteName: "Wordle", link: puzzlePath(key, one) });
    }
  }
  assert.ok(damagedTexts > 1000 && damagedTexts < 4500);
});

test("a game is read in its edition's alphabet, and a to z in every edition", () => {
  const text = JSON.stringify(state({ games: { "daily:es:1": NINO, "daily:en:2": game() } }));
  const kept = (alphabet) => Object.keys(readState(text, alphabet).state.games);
  assert.deepEqual(kept(CLASS.alphabet), ["daily:es:1", "daily:en:2"]);
  assert.deepEqual(kept("абвгд"), ["daily:en:2"]);
});

test("a game whose pattern does not match its length is set aside", () => {
  const games = { "daily:en:1": game({ pattern: "__ __" }) };
  assert.equal(readState(JSON.stringify(state({ games }))).damaged, 1);
});
