import assert from "node:assert/strict";
import { test } from "node:test";
import { ApiError } from "../../../static/js/api/client.js";
import { lacksResult, receive, seenAfter, unsent } from "../../../static/js/saves/changes.js";
import { entriesOf } from "../../../static/js/saves/entries.js";
import { createSync } from "../../../static/js/saves/sync.js";
import { game, MAIN, memoryStorage, opening, result, row, state, storeOn } from "../support.js";

const DAY = "daily:en:2027-01-04";

/** A state that was synced as `before`, and has since had these changes. */
function synced(before, changes) {
  const save = { id: "a", revision: 1, seen: seenAfter({}, entriesOf(before)) };
  return state({ ...before, ...changes, save });
}

function receiving(ours, entries) {
  const merged = receive(ours, entries, ours.save?.seen ?? {}, MAIN.alphabet);
  return { ...merged.state, save: { id: "a", revision: 2, seen: merged.seen } };
}

test("a dropped game and removed figures are removed elsewhere, unless changed there", () => {
  const before = { games: { [DAY]: game() }, opening: opening() };
  const removals = unsent(synced(before, { games: {}, opening: undefined }));
  assert.deepEqual(removals, [
    [DAY, null],
    ["opening", null],
  ]);
  assert.deepEqual(entriesOf(receiving(synced(before), Object.fromEntries(removals))), {});
  const edited = synced(before, { opening: opening({ played: 231 }) });
  assert.equal(receiving(edited, { opening: null }).opening.played, 231);
});

test("of two brought streaks the longer history stands, and the other is set aside", () => {
  const [short, long] = [opening(), opening({ played: 300 })];
  for (const [ours, theirs] of [
    [short, long],
    [long, short],
  ]) {
    const merged = receiving(state({ opening: ours }), { opening: theirs });
    assert.deepEqual(merged.opening, long);
    assert.deepEqual(merged.setAside, [JSON.stringify({ opening: short })]);
  }
});

test("boards as long as each other become the save's, and stay in hard mode only if both were", () => {
  const theirs = game({ hardMode: true, guesses: [row("audio", "xxxxx")] });
  const merged = receiving(state({ games: { [DAY]: game() } }), { [DAY]: theirs });
  assert.deepEqual(unsent(merged), [[DAY, { ...theirs, hardMode: false }]]);
});

test("a board dropped for room is dropped from neither the save nor another device", () => {
  const { guesses, ...bare } = result();
  const results = { [DAY]: result() };
  assert.deepEqual(unsent(synced({ results }, { results: { [DAY]: bare } })), []);
  assert.deepEqual(receiving(state({ results }), { [DAY]: bare }).results, results);
});

test("a result that has gone from this device is fetched again, and never removed", () => {
  for (const games of [{}, { [DAY]: game() }]) {
    const damaged = synced({ results: { [DAY]: result() } }, { results: {}, games });
    assert.deepEqual([lacksResult(damaged), unsent(damaged)], [true, []]);
  }
});

test("an entry that this device cannot read is left in the save", () => {
  const merged = receiving(state(), {
    [DAY]: game({ length: 4 }),
    "practice:1:1": result({ won: 1 }),
  });
  assert.deepEqual([entriesOf(merged), unsent(merged), lacksResult(merged)], [{}, [], false]);
});

test("a set's later round stands", () => {
  const [first, again] = [
    { round: "", wordId: 3 },
    { round: "m5x2k1aa", wordId: 1 },
  ];
  assert.deepEqual(receiving(state({ sets: { 7: first } }), { "set:7": again }).sets, { 7: again });
  assert.deepEqual(receiving(state({ sets: { 7: again } }), { "set:7": first }).sets, { 7: again });
});

test("a game that the server refuses, or that is too large to send, holds up no other", async () => {
  const games = {
    [DAY]: game(),
    "practice:1:1": game(),
    "practice:2:2": game({ clue: "x".repeat(3e5) }),
  };
  const sync = createSync(storeOn(memoryStorage(JSON.stringify(synced({}, { games })))), "");
  const stored = [];
  await sync.run(async ({ changes }) => {
    if (DAY in changes) throw new ApiError("invalid_entries", undefined, { names: [DAY] });
    stored.push(...Object.keys(changes));
    return { id: "a", revision: 2, written: true };
  });
  assert.deepEqual([stored, sync.hasRefused()], [["practice:1:1"], true]);
});
