import assert from "node:assert/strict";
import { test } from "node:test";
import { readBackup, writeBackup } from "../../../static/js/dialogs/backup/file.js";
import { restore } from "../../../static/js/dialogs/backup/restore.js";
import { CLASS, game, MAIN, NINO, puzzle, result, state } from "../support.js";

const [A, B] = ["daily:en:2027-01-04", "daily:en:2027-01-03"];

test("a backup restores everything but settings, and changes nothing the second time", () => {
  const saved = state({ games: { [A]: game() }, results: { [B]: result() } });
  const backup = () => readBackup(`\ufeff${writeBackup(saved, MAIN)}\n`, MAIN).state;
  const device = state({ settings: { theme: "dark" } });
  const site = { today: "2027-01-04", puzzles: [puzzle()] };
  const first = restore(device, backup(), site);
  assert.deepEqual(first.state, { ...saved, settings: device.settings });
  const second = restore(first.state, backup(), site);
  assert.deepEqual([first.restored, second.restored, second.conflicts], [2, 0, []]);
});

for (const [name, text, reason] of [
  ["nothing", "", /not a backup/],
  ["other JSON", '{"version": 1}', /not a backup/],
  ["null", "null", /not a backup/],
  ["a newer version", JSON.stringify(state({ version: 2 })), /newer version/],
  ["only damage", JSON.stringify(state({ results: { [A]: 1 } })), /can be read/],
  ["too much", " ".repeat(10_000_001), /too large/],
]) {
  test(`a backup of ${name} is refused`, () =>
    assert.match(readBackup(text, MAIN).refusal, reason));
}

test("a backup restores only into the edition that made it", () => {
  const backup = writeBackup(state({ games: { "daily:es:1": NINO } }), CLASS);
  assert.deepEqual(readBackup(backup, CLASS).state.games, { "daily:es:1": NINO });
  assert.match(readBackup(backup, MAIN).refusal, /from another game, “Year 3”/);
  assert.match(readBackup(backup, { ...CLASS, slug: "year-4" }).refusal, /“Year 3”/);
  assert.match(readBackup(writeBackup(state(), MAIN), CLASS).refusal, /the site’s main one/);
});
