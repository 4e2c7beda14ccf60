import assert from "node:assert/strict";
import { test } from "node:test";
import { readBackup, writeBackup } from "../../../static/js/dialogs/backup/file.js";
import { canChoose, chooseBackup, restore } from "../../../static/js/dialogs/backup/restore.js";
import {
  game,
  MAIN,
  memoryStorage,
  opening,
  puzzle,
  result,
  row,
  state,
  storeOn,
} from "../support.js";

const KEY = "daily:en:2027-01-04";
const SITE = { today: "2027-01-04", puzzles: [puzzle()] };
const holding = (entry) =>
  state(entry && { ["won" in entry ? "results" : "games"]: { [KEY]: entry } });
const further = [row("hello", "xyxgx"), row("smile", "gxxgg")];
const hints = [{ letter: "s", position: null }];
const loss = result({ won: false, finishedAt: 1 });

for (const [name, ours, theirs, isChoice] of [
  ["an earlier loss of a day won here", result(), loss, true],
  ["another site's result of a day begun here", game(), result({ wordId: 7 }), true],
  ["another site's result of a day still to be played", undefined, result({ wordId: 7 }), true],
  ["a result of a day to come", undefined, result({ date: "2027-01-05" }), true],
  ["a result reached by other guesses", game({ guesses: further }), result(), true],
  ["the same rows out of hard mode", game({ hardMode: true }), game(), true],
  ["more rows out of hard mode", game({ hardMode: true }), game({ guesses: further }), true],
  ["more rows without a hint taken here", game({ hints }), game({ guesses: further }), true],
  ["another site's longer game", game(), game({ wordId: 7, guesses: further }), false],
  ["an unfinished attempt at a finished day", result(), game({ guesses: further }), false],
]) {
  test(`${name} is a conflict`, () => {
    const outcome = restore(holding(ours), holding(theirs), SITE);
    assert.deepEqual(outcome.state, holding(ours));
    assert.deepEqual([outcome.restored, outcome.conflicts], [0, [{ key: KEY, ours, theirs }]]);
    assert.equal(canChoose(outcome.conflicts[0]), isChoice);
  });
}

for (const [name, earlier, later] of [
  ["with more rows", game(), game({ guesses: further })],
  ["with a hint", game(), game({ hints })],
  ["to its end", game(), result()],
  ["to an end whose board was dropped", game(), result({ guesses: undefined })],
]) {
  test(`the same game carried on ${name} is taken, and never taken back`, () => {
    const forward = restore(holding(earlier), holding(later), SITE);
    assert.deepEqual([forward.state, forward.restored, forward.conflicts], [holding(later), 1, []]);
    const back = restore(holding(later), holding(earlier), SITE);
    assert.deepEqual([back.state, back.restored, back.conflicts], [holding(later), 0, []]);
  });
}

test("another site's past days are added, so that a streak can move", () => {
  const past = { "daily:en:2027-01-03": result({ wordId: 7, date: "2027-01-03" }) };
  assert.deepEqual(restore(state(), state({ results: past }), SITE).state.results, past);
});

test("a result that the player chooses stays, though another tab holds an earlier one", () => {
  const storage = memoryStorage(JSON.stringify(holding(loss)));
  const [tab, other] = [storeOn(storage), storeOn(storage)];
  const { conflicts } = restore(tab.read(), holding(result()), SITE);
  tab.update((old) => chooseBackup(old, conflicts, 5000));
  other.set({ theme: "dark" });
  assert.deepEqual(tab.read().results[KEY], result({ chosenAt: 5000 }));
  assert.deepEqual(restore(tab.read(), holding(result()), SITE).conflicts, []);
});

test("a backup carries the opening balance, which never replaces the one here", () => {
  const backup = readBackup(writeBackup(state({ opening: opening() }), MAIN), MAIN).state;
  const first = restore(state(), backup, SITE);
  assert.deepEqual([first.state.opening, first.tookOpening], [opening(), true]);
  const second = restore(first.state, backup, SITE);
  assert.deepEqual([second.tookOpening, second.openings], [false, null]);
  const ours = opening({ played: 300 });
  const other = restore(state({ opening: ours }), backup, SITE);
  assert.deepEqual([other.state.opening, other.openings], [ours, { ours, theirs: opening() }]);
});
