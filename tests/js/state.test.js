import assert from "node:assert/strict";
import { test } from "node:test";
import { readBackup, writeBackup } from "../../static/js/core/backup-file.js";
import { chooseGame, letterColors } from "../../static/js/core/game.js";
import { merge, uniteHints } from "../../static/js/core/merge.js";
import { restore } from "../../static/js/core/restore.js";
import { puzzlePath, shareText } from "../../static/js/core/share-text.js";
import { preferences } from "../../static/js/core/skill.js";
import { readState } from "../../static/js/core/state.js";
import { statistics } from "../../static/js/core/statistics.js";
import { game, opening, puzzle, result, row, seeded, state } from "./support.js";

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
    assert.ok(!Number.isNaN(preferences(kept).skill), text);
    assert.ok(chooseGame({ page: "home", puzzle: puzzle() }, kept, "").puzzle.length > 0, text);
    for (const { guesses } of Object.values(kept.games)) letterColors(guesses);
    for (const [key, one] of Object.entries(kept.results)) {
      shareText(one, { siteName: "Wordle", link: puzzlePath(key, one) });
    }
  }
  assert.ok(damagedTexts > 1000 && damagedTexts < 4500);
});

test("a result beats a game, and the earlier result wins", () => {
  const early = state({ results: { [A]: result({ finishedAt: 1, won: false }) } });
  for (const other of [state({ games: { [A]: game() } }), state({ results: { [A]: result() } })]) {
    assert.deepEqual(merge(early, other), early);
    assert.deepEqual(merge(other, early), early);
  }
});

test("the longer game wins, with the hints of both and hard mode only if both held it", () => {
  const [letter, place] = [null, 0].map((position) => ({ letter: "s", position }));
  const guesses = [row("hello", "xyxgx"), row("smile", "gxxgg")];
  const short = state({ games: { [A]: game({ hints: [letter] }) } });
  const long = state({ games: { [A]: game({ guesses, hardMode: true, hints: [letter, place] }) } });
  const expected = game({ guesses, hardMode: false, hints: [letter, place] });
  assert.deepEqual(merge(short, long).games[A], expected);
  assert.deepEqual(merge(long, short).games[A], expected);
});

test("a hint that two tabs took keeps the earlier try", () => {
  const [early, late] = [5, 6].map((tryNo) => ({ letter: "s", position: 0, try: tryNo }));
  assert.deepEqual([uniteHints([early], [late]), uniteHints([late], [early])], [[early], [early]]);
});

test("a backup restores everything but settings, and changes nothing the second time", () => {
  const saved = state({ games: { [A]: game() }, results: { [B]: result() } });
  const backup = () => readBackup(`\ufeff${writeBackup(saved)}\n`).state;
  const device = state({ settings: { theme: "dark" } });
  const site = { today: "2027-01-04", puzzles: [puzzle()] };
  const first = restore(device, backup(), site);
  assert.deepEqual(first.state, { ...saved, settings: device.settings });
  const second = restore(first.state, backup(), site);
  assert.deepEqual([first.restored, second.restored, second.clashes], [2, 0, []]);
});

for (const [name, text, reason] of [
  ["nothing", "", /not a backup/],
  ["other JSON", '{"version": 1}', /not a backup/],
  ["null", "null", /not a backup/],
  ["a newer version", JSON.stringify(state({ version: 2 })), /newer version/],
  ["only damage", JSON.stringify(state({ results: { [A]: 1 } })), /can be read/],
  ["too much", " ".repeat(10_000_001), /too large/],
]) {
  test(`a backup of ${name} is refused`, () => assert.match(readBackup(text).refusal, reason));
}
