import assert from "node:assert/strict";
import { test } from "node:test";
import { openHostStore } from "../../static/js/embed/frame/host-store.js";
import { mergeOlderCopy } from "../../static/js/embed/frame/older-copy.js";
import { isAllowed } from "../../static/js/embed/frame/origins.js";
import { keepCopy } from "../../static/js/embed/host/copy.js";
import { pathOf } from "../../static/js/embed/host/frame.js";
import { isDark } from "../../static/js/embed/host/theme.js";

const EDITION = { slug: "main", siteName: "Wordle", alphabet: "" };
const ROW = { guess: "crane", colors: [..."ggggg"] };
const game = { wordId: 1, length: 5, maxTries: 6, mode: "challenge", startedAt: 1, guesses: [ROW] };
const result = (finishedAt) => ({ ...game, won: true, tries: 1, word: "crane", finishedAt });

function hostStorage() {
  const items = new Map();
  return {
    room: Number.POSITIVE_INFINITY,
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, text) {
      if (text.length > this.room) throw new Error("Full");
      items.set(key, text);
    },
    results: () => JSON.parse(items.get("key")).results,
  };
}

/** A host page and its frame, with the messages that are on their way in each direction. */
function openTab(storage) {
  const [toFrame, toHost] = [[], []];
  const host = keepCopy(
    "key",
    (message) => toFrame.push(message),
    () => storage,
  );
  host.send();
  const frame = openHostStore(EDITION, toFrame.shift(), (message) => toHost.push(message));
  const tab = {
    store: frame.store,
    hearOfChange: host.sendIfChanged,
    deliverToHost: () => toHost.length && host.save(toHost.shift()),
    deliverToFrame() {
      const message = toFrame.shift();
      if (message) (message.type === "wordle:copy" ? frame.onCopy : frame.onSaved)(message);
    },
    win(id) {
      const won = { [`challenge:${id}:`]: result(id) };
      frame.store.update((state) => ({ ...state, results: { ...state.results, ...won } }));
    },
    settle() {
      host.sendIfChanged();
      while (toHost.length + toFrame.length) {
        tab.deliverToHost();
        tab.deliverToFrame();
      }
    },
  };
  return tab;
}

test("tabs lose no result, however their messages cross and whatever events they miss", () => {
  let seed = 1;
  const random = (below) => {
    seed = (seed * 48271) % 2147483647;
    return seed % below;
  };
  for (let round = 0; round < 100; round++) {
    const storage = hostStorage();
    const tabs = [0, 1, 2].map(() => openTab(storage));
    let wins = 0;
    tabs[0].win(++wins);
    for (let step = 0; step < 40; step++) {
      const tab = tabs[random(3)];
      [() => tab.win(++wins), tab.hearOfChange, tab.deliverToHost, tab.deliverToFrame][random(4)]();
    }
    // Each tab is closed as soon as its messages have arrived, and so can mend nothing later.
    for (const tab of tabs) tab.settle();
    assert.equal(Object.keys(storage.results()).length, wins);
  }
});

test("a host that is nearly full keeps every result, without the oldest boards", () => {
  const storage = hostStorage();
  const tab = openTab(storage);
  for (let id = 1; id <= 10; id++) tab.win(id);
  tab.settle();
  storage.room = storage.getItem("key").length;
  tab.win(11);
  tab.settle();
  const boards = Object.values(storage.results()).map(({ guesses }) => !!guesses);
  assert.deepEqual(boards, [...Array(6).fill(false), ...Array(5).fill(true)]);
  assert.equal(tab.store.problem(), null);
});

test("a full host is reported, and gets everything once it has room again", () => {
  const storage = hostStorage();
  const tab = openTab(storage);
  storage.room = 0;
  tab.win(1);
  tab.settle();
  assert.equal(tab.store.problem(), "unsaved");
  storage.room = 10_000;
  tab.win(2);
  tab.settle();
  assert.equal(tab.store.problem(), null);
  assert.deepEqual(storage.results(), { "challenge:1:": result(1), "challenge:2:": result(2) });
});

test("an older copy is merged again only when it has changed", () => {
  const { store } = openTab(hostStorage());
  const older = { settings: { rulesSeen: true, hardMode: true }, games: { "challenge:5:": game } };
  mergeOlderCopy(store, JSON.stringify(older), "");
  assert.deepEqual(store.state().games, older.games);
  assert.equal(store.state().settings.hardMode, true);
  store.update((state) => ({ ...state, games: {} }));
  store.set({ hardMode: false });
  mergeOlderCopy(store, JSON.stringify(older), "");
  assert.deepEqual(store.state().games, {});
  mergeOlderCopy(store, JSON.stringify({ ...older, results: { "challenge:5:": result(5) } }), "");
  assert.deepEqual(Object.keys(store.state().results), ["challenge:5:"]);
  assert.equal(store.state().settings.hardMode, false);
});

test("the frame talks only to a site that may frame it", () => {
  const allowed = ["https://paper.example", "https://*.school.example", "http://old.example"];
  const named = ["https://paper.example", "https://a.b.school.example", "https://old.example"];
  const others = ["http://paper.example", "https://paper.example.net", "https://paper.example:444"];
  others.push("https://school.example", "https://myschool.example", "null", "*", "");
  for (const origin of named) assert.ok(isAllowed(origin, allowed), origin);
  for (const origin of others) assert.ok(!isAllowed(origin, allowed), origin);
  assert.ok(isAllowed("http://localhost:8000", ["*"]));
  assert.ok(!isAllowed("*", ["*"]));
  assert.ok(!isAllowed("https://paper.example", [""]));
});

test("a background is dark or light in any notation, unless it is see-through", () => {
  const dark = ["rgb(18, 18, 18)", "oklch(0.2 0.01 260)", "lab(10 -2 3)", "color(srgb 0 0 0.5)"];
  const light = ["rgba(255, 241, 229, 0.9)", "oklab(0.98 0 0)", "color(display-p3 1 1 1)"];
  for (const color of dark) assert.equal(isDark(color), true, color);
  for (const color of light) assert.equal(isDark(color), false, color);
  for (const color of ["rgba(0, 0, 0, 0)", "oklch(0 0 0 / 0.1)", ""]) {
    assert.equal(isDark(color), undefined, color);
  }
});

test("data-page cannot lead outside the edition, and a mistake is reported", (context) => {
  const { mock } = context.mock.method(console, "error", () => {});
  const pages = [undefined, "daily", "set/12", "challenge/34?t=x", "../admin", "set/1#m=token"];
  assert.deepEqual(pages.map(pathOf), ["", "", "set/12", "challenge/34?t=x", "", ""]);
  assert.equal(mock.callCount(), 2);
});
