import assert from "node:assert/strict";
import { test } from "node:test";
import { merge } from "../../../static/js/storage/merge.js";
import { openStore } from "../../../static/js/storage/store.js";
import { KEY, memoryStorage, result, state, stateOf, storeOn } from "../support.js";

const add = (store, key) => store.update((old) => merge(old, { results: { [key]: result() } }));
const savedKeys = (storage) => Object.keys(JSON.parse(storage.text).results).sort();

test("a write keeps what another tab wrote since", () => {
  const storage = memoryStorage();
  const [first, second] = [storeOn(storage), storeOn(storage)];
  add(first, "practice:1:1");
  second.set({ theme: "dark" });
  assert.deepEqual(savedKeys(storage), ["practice:1:1"]);
});

test("a result overwritten by another tab in the same instant is put back", () => {
  const storage = memoryStorage();
  const store = storeOn(storage);
  add(store, "practice:1:1");
  storage.text = JSON.stringify(state({ results: { "practice:2:2": result() } }));
  store.refresh();
  assert.deepEqual(savedKeys(storage), ["practice:1:1", "practice:2:2"]);
});

test("data that the player clears stays cleared", () => {
  const storage = memoryStorage();
  const store = storeOn(storage);
  add(store, "practice:1:1");
  storage.text = null;
  assert.deepEqual([store.read().results, storage.text], [{}, null]);
});

test("a higher version is never overwritten", () => {
  const text = JSON.stringify(state({ version: 2, results: { other: "shape" } }));
  const storage = memoryStorage(text);
  const store = storeOn(storage);
  add(store, "practice:1:1");
  assert.deepEqual([storage.text, store.problem()], [text, "newer"]);
  assert.ok(store.read().results["practice:1:1"]);
});

test("full storage loses the oldest boards first, and no result", () => {
  const storage = memoryStorage(JSON.stringify(stateOf(Array(50).fill({}))));
  storage.quota = storage.text.length;
  const store = storeOn(storage);
  add(store, "challenge:1:");
  const { results } = JSON.parse(storage.text);
  assert.deepEqual([Object.keys(results).length, store.problem()], [51, null]);
  assert.ok(!results["practice:0:0"].guesses && results["practice:49:0"].guesses);
});

test("what could not be saved is saved once there is room", () => {
  const storage = memoryStorage();
  storage.quota = 0;
  const store = storeOn(storage);
  add(store, "practice:1:1");
  assert.equal(store.problem(), "unsaved");
  storage.quota = Infinity;
  add(store, "practice:2:2");
  assert.deepEqual([savedKeys(storage).length, store.problem()], [2, null]);
});

test("blocked storage leaves the state in memory", () => {
  const store = openStore(KEY, () => {
    throw new DOMException("Blocked", "SecurityError");
  });
  add(store, "practice:1:1");
  assert.deepEqual([Object.keys(store.read().results).length, store.problem()], [1, "unsaved"]);
});
