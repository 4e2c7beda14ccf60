import assert from "node:assert/strict";
import { test } from "node:test";
import { openEditionStore, openMemoryStore } from "../../../static/js/storage/edition-store.js";
import { CLASS, NINO, state } from "../support.js";

function browserWith(settings) {
  const items = new Map([["main", JSON.stringify(state({ settings }))]]);
  const storage = { getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) };
  return { items, storage: () => storage };
}

test("a new edition takes main's theme and accessibility settings, and no others", () => {
  const comforts = { theme: "dark", colorBlind: true, shareInWords: true };
  const { items, storage } = browserWith({ ...comforts, hardMode: true, rulesSeen: true });
  openEditionStore(CLASS, "class", ["main"], storage).set({ layout: "azerty" });
  const own = { rulesSeen: false, hardMode: false, layout: "azerty" };
  assert.deepEqual(JSON.parse(items.get("class")).settings, { ...comforts, ...own });
});

test("a preview keeps its games in memory alone", () => {
  const { items, storage } = browserWith({ theme: "dark" });
  const store = openMemoryStore(CLASS, ["class", "main"], storage);
  store.update((old) => ({ ...old, games: { "challenge:1:": NINO } }));
  assert.deepEqual(store.read().games, { "challenge:1:": NINO });
  assert.equal(store.state().settings.theme, "dark");
  assert.deepEqual([[...items.keys()], store.problem()], [["main"], null]);
});
