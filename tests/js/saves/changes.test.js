import assert from "node:assert/strict";
import { test } from "node:test";
import { ApiError } from "../../../static/js/api/client.js";
import { compare, receive } from "../../../static/js/saves/changes.js";
import { entriesOf } from "../../../static/js/saves/entries.js";
import { checksum, NEVER_SYNCED, seenAfter, syncedOf } from "../../../static/js/saves/seen.js";
import { createSync } from "../../../static/js/saves/sync.js";
import {
  game,
  MAIN,
  memoryStorage,
  opening,
  result,
  row,
  state,
  stateOf,
  storeOn,
} from "../support.js";

const DAY = "daily:en:2027-01-04";
const unsent = async (ours) => (await compare(ours)).unsent;
const lacksResult = async (ours) => (await compare(ours)).lacksResult;
const choosing = (choices) => ({ settings: { ...state().settings, ...choices } });

/** A state that was synced as `before`, and has since had these changes. */
function synced(before, changes) {
  const save = { id: "a", revision: 1, seen: seenAfter(NEVER_SYNCED.seen, entriesOf(before)) };
  return state({ ...before, ...changes, save });
}

function receiving(ours, entries) {
  const merged = receive(ours, entries, syncedOf(ours).seen, MAIN.alphabet);
  return { ...merged.state, save: { id: "a", revision: 2, seen: merged.seen } };
}

test("a dropped game and removed figures are removed elsewhere, unless changed there", async () => {
  const before = { games: { [DAY]: game() }, opening: opening() };
  const removals = await unsent(synced(before, { games: {}, opening: undefined }));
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

test("boards as long as each other become the save's, and stay in hard mode only if both were", async () => {
  const theirs = game({ hardMode: true, guesses: [row("audio", "xxxxx")] });
  const merged = receiving(state({ games: { [DAY]: game() } }), { [DAY]: theirs });
  assert.deepEqual(await unsent(merged), [[DAY, { ...theirs, hardMode: false }]]);
});

test("a board dropped for room is dropped from neither the save nor another device", async () => {
  const { guesses, ...bare } = result();
  const results = { [DAY]: result() };
  assert.deepEqual(await unsent(synced({ results }, { results: { [DAY]: bare } })), []);
  assert.deepEqual(receiving(state({ results }), { [DAY]: bare }).results, results);
});

test("a result that has gone from this device is fetched again, and never removed", async () => {
  for (const games of [{}, { [DAY]: game() }]) {
    const damaged = synced({ results: { [DAY]: result() } }, { results: {}, games });
    assert.deepEqual([await lacksResult(damaged), await unsent(damaged)], [true, []]);
  }
});

test("an entry that this device cannot read is left in the save", async () => {
  const merged = receiving(state(), {
    [DAY]: game({ length: 4 }),
    "practice:1:1": result({ won: 1 }),
  });
  assert.deepEqual(
    [entriesOf(merged), await unsent(merged), await lacksResult(merged)],
    [{}, [], false],
  );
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

test("a cleared device gets its settings back, and one that is switched off goes off everywhere", async () => {
  const chosen = choosing({ colorBlind: true, theme: "dark", linkOffered: true });
  const sent = Object.fromEntries(await unsent(synced({}, chosen)));
  assert.deepEqual(sent, { settings: { colorBlind: true, theme: "dark" } });
  const cleared = receiving(state(), sent);
  assert.deepEqual(cleared.settings, choosing({ colorBlind: true, theme: "dark" }).settings);
  assert.deepEqual(await unsent(cleared), []);

  const undone = await unsent(synced(chosen, choosing({ colorBlind: false })));
  const other = receiving(synced(chosen), Object.fromEntries(undone));
  assert.deepEqual(other.settings, choosing({ linkOffered: true }).settings);
});

test("linking two devices switches off no setting of either", async () => {
  const ours = state(choosing({ colorBlind: true, theme: "light" }));
  const merged = receiving(ours, { settings: { hardMode: true, theme: "dark" } });
  const all = { colorBlind: true, hardMode: true, theme: "dark" };
  assert.deepEqual(await unsent(merged), [["settings", all]]);
});

test("the checksum depends on what has been seen, and not on the way there", () => {
  const steps = [{ [DAY]: game(), opening: opening() }, { [DAY]: result() }, { opening: null }];
  const stepwise = steps.reduce((seen, step) => seenAfter(seen, step), NEVER_SYNCED.seen);
  assert.deepEqual(stepwise, seenAfter(NEVER_SYNCED.seen, { [DAY]: result() }));
  assert.equal(checksum(seenAfter(NEVER_SYNCED.seen, { [DAY]: result() }, {})), checksum(stepwise));
  assert.notEqual(checksum(stepwise), checksum(NEVER_SYNCED.seen));
});

test("syncing a guess reads no result, and writes nothing until the player leaves", async (t) => {
  const storage = memoryStorage(JSON.stringify(synced(stateOf(Array(1200).fill({})))));
  const store = storeOn(storage);
  const sync = createSync(store, "");
  await sync.run(async () => ({ id: "a", revision: 1, written: false }));
  store.update((before) => ({ ...before, games: { [DAY]: game() } }));
  const { results } = store.state();
  Object.defineProperty(results["practice:1100:0"], "finishedAt", { get: assert.fail });
  const writes = t.mock.method(storage, "setItem").mock;
  const send = t.mock.fn(async () => ({ id: "a", revision: 2, written: true }));
  await sync.run(send);
  assert.deepEqual(send.mock.calls[0].arguments[0].changes, { [DAY]: game() });
  assert.deepEqual([send.mock.callCount(), writes.callCount()], [1, 0]);
  sync.writeProgress();
  assert.equal(JSON.parse(storage.text).save.revision, 2);
});
