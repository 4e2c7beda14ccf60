import assert from "node:assert/strict";
import { test } from "node:test";
import { ApiError, connect } from "../../../static/js/api/client.js";
import { fetchSummary } from "../../../static/js/api/summary.js";
import { readBackup, writeBackup } from "../../../static/js/dialogs/backup/file.js";
import daily from "../../../static/js/modes/daily.js";
import practice from "../../../static/js/modes/practice.js";
import { endGame, submitGuess, takeHint } from "../../../static/js/play/moves.js";
import { statistics } from "../../../static/js/statistics/statistics.js";
import { merge } from "../../../static/js/storage/merge.js";
import { GIVE_UP, sentMove } from "../../../static/js/storage/sent-moves.js";
import { openStore } from "../../../static/js/storage/store.js";
import {
  game,
  MAIN,
  memoryStorage,
  puzzle,
  result,
  row,
  seeded,
  state,
  storeOn,
  styleApi,
} from "../support.js";

const DAILY = { key: "daily:en:2027-01-04", puzzle: puzzle() };
const PRACTICE = { key: "practice:5:77", puzzle: puzzle({ wordId: 5, date: null, number: null }) };

const tab = (storage = memoryStorage(), changes = {}) => ({
  store: storeOn(storage),
  api: styleApi(),
  mode: daily,
  now: () => 1000,
  today: () => "2027-01-04",
  ...changes,
});

test("a win moves the game to the results, in the documented shape", async () => {
  const session = tab();
  await submitGuess(session, DAILY, "hello");
  await takeHint(session, DAILY);
  await submitGuess(session, DAILY, "style");
  const guesses = [row("hello", "xxxgx"), row("style", "ggggg")];
  const { games, results } = session.store.state();
  assert.deepEqual(games, {});
  const { gameId, ...rest } = results[DAILY.key];
  const hints = [{ letter: "y", position: null, try: 2 }];
  assert.deepEqual(rest, result({ guesses, hints, hintsUsed: 1, finishedAt: 1000 }));
  assert.match(gameId, /^[a-z0-9]{21}$/);
  assert.equal("gameIds" in session.store.state(), false);
});

/** A tab that adds the id of each guess to `sent`, and loses every reply if told to. */
function watchedTab(storage, sent, losesReplies = false) {
  const session = tab(storage);
  const { guess } = session.api;
  session.api.guess = (...request) => {
    sent.push(request[3]);
    return losesReplies ? Promise.reject(new Error("Lost")) : guess(...request);
  };
  return session;
}

test("one game has one id, through a lost reply and in tabs that began it apart", async () => {
  const [storage, sent] = [memoryStorage(), []];
  const [first, second] = [watchedTab(storage, sent), watchedTab(storage, sent)];
  await assert.rejects(submitGuess(watchedTab(storage, sent, true), DAILY, "hello"));
  await Promise.all([submitGuess(first, DAILY, "hello"), submitGuess(second, DAILY, "crane")]);
  await submitGuess(second, DAILY, "style");
  assert.deepEqual(sent, Array(4).fill(storeOn(storage).state().results[DAILY.key].gameId));

  await submitGuess(first, PRACTICE, "hello");
  await submitGuess(watchedTab(memoryStorage(), sent), DAILY, "hello");
  assert.equal(new Set(sent).size, 3);
});

test("a game saved with no id, or with a damaged one, gets one and keeps it", async () => {
  for (const gameId of [undefined, "?", 7]) {
    const saved = state({ games: { [DAILY.key]: game({ gameId }) } });
    const sent = [];
    const session = watchedTab(memoryStorage(JSON.stringify(saved)), sent);
    for (const word of ["crane", "moist"]) await submitGuess(session, DAILY, word);
    assert.match(sent[0], /^[a-z0-9]{21}$/);
    assert.equal(sent[1], sent[0]);
  }
});

test("games that never began leave only a few ids behind", async () => {
  const session = tab();
  for (let n = 0; n < 15; n++)
    await submitGuess(session, { ...PRACTICE, key: `practice:5:${n}` }, "zzzzz");
  assert.equal(Object.keys(session.store.state().gameIds).length, 10);
});

test("a repeated guess is refused without a request", async () => {
  const sent = [];
  const session = watchedTab(memoryStorage(), sent);
  await submitGuess(session, DAILY, "hello");
  assert.equal(await submitGuess(session, DAILY, "hello"), "You have already tried that word");
  assert.equal(sent.length, 1);
});

for (const [fifth, expected] of [
  ["smile", { letter: "y", position: 2 }],
  ["shyly", null],
]) {
  test(`after ${fifth}, a skipped hint is given only if it is still news`, async () => {
    const session = tab();
    session.api.hint = async ({ guesses }) => ({
      hint: guesses.length === 4 ? { letter: "y", position: 2 } : null,
    });
    for (const word of ["stale", "stole", "stile", "swale", fifth])
      await submitGuess(session, DAILY, word);
    assert.deepEqual(await takeHint(session, DAILY), expected);
  });
}

test("an unknown word starts no game", async () => {
  const session = tab();
  assert.equal(await submitGuess(session, DAILY, "zzzzz"), "Unknown word");
  assert.deepEqual(session.store.state().games, {});
});

test("a refused word does not stay on the row of a link whose `t` has a space", async () => {
  const [session, ref] = [tab(), { key: "challenge:5:year 3", puzzle: PRACTICE.puzzle }];
  assert.equal(await submitGuess(session, ref, "zzzzz"), "Unknown word");
  assert.equal(session.store.state().sent, undefined);
});

test("the mode is fixed at the first guess", async () => {
  for (const [first, then, mode] of [
    ["2027-01-04", "2027-01-05", "daily"],
    ["2027-01-05", "2027-01-04", "archive"],
  ]) {
    const session = tab();
    await submitGuess({ ...session, today: () => first }, DAILY, "hello");
    await submitGuess({ ...session, today: () => then }, DAILY, "style");
    assert.equal(session.store.state().results[DAILY.key].mode, mode);
  }
});

test("giving up is a loss that records the word", async () => {
  const session = tab(memoryStorage(), { mode: practice });
  await submitGuess(session, PRACTICE, "hello");
  await endGame(session, PRACTICE);
  const { won, gaveUp, tries, word, startedAt } = session.store.state().results[PRACTICE.key];
  assert.deepEqual([won, gaveUp, tries, word, startedAt], [false, true, 1, "style", 77]);
});

test("two tabs that guess at once use one try", async () => {
  const storage = memoryStorage();
  const refusals = await Promise.all([
    submitGuess(tab(storage), DAILY, "hello"),
    submitGuess(tab(storage), DAILY, "crane"),
  ]);
  assert.deepEqual(refusals, [null, "This game has moved on in another tab."]);
  assert.equal(storeOn(storage).state().games[DAILY.key].guesses.length, 1);
});

/** Two devices with two tabs each, whose replies arrive in any order. */
async function interleave(random) {
  const refs = ["01", "02", "03", "04"]
    .map((day) => `2027-01-${day}`)
    .map((date) => ({ key: `daily:en:${date}`, puzzle: puzzle({ date }) }));
  const devices = [memoryStorage(), memoryStorage()];
  const inFlight = [];
  const backups = [];
  const firstFinished = new Map();
  let time = 0;

  function open(device) {
    const session = tab(device, { now: () => ++time });
    const { guess } = session.api;
    session.api.guess = (...request) =>
      new Promise((resolve) => {
        inFlight.push({ session, deliver: () => resolve(guess(...request)) });
      });
    return session;
  }
  const tabs = [0, 1, 2, 3].map((index) => open(devices[index % 2]));
  const restore = ({ store }, text) =>
    store.update((old) => merge(old, readBackup(text, MAIN).state));

  const steps = {
    guess(session) {
      const word = random.pick(["style", "hello", "crane", "moist", "zzzzz"]);
      void submitGuess(session, random.pick(refs), word);
    },
    async reply() {
      const [flight] = inFlight.splice(random.below(inFlight.length), 1);
      if (!tabs.includes(flight?.session)) return;
      flight.deliver();
      await new Promise(setImmediate);
    },
    reload(session) {
      const index = tabs.indexOf(session);
      tabs[index] = open(devices[index % 2]);
    },
    hearStorageEvent: ({ store }) => store.refresh(),
    changeSetting: ({ store }) => store.set({ theme: random.pick(["light", "dark"]) }),
    backUp: ({ store }) => backups.push(writeBackup(store.read(), MAIN)),
    restore: (session) => backups.length && restore(session, random.pick(backups)),
  };
  const choices = [...Object.values(steps), steps.guess, steps.guess, steps.reply, steps.reply];

  for (let step = 0; step < 150; step++) {
    const before = devices.map((device) => storeOn(device).state());
    await random.pick(choices)(random.pick(tabs));
    devices.forEach((device, index) => {
      const store = storeOn(device);
      const { games, results } = store.state();
      assert.equal(store.problem(), null);
      for (const key in before[index].results) assert.ok(results[key], "a result was lost");
      for (const [key, { guesses }] of Object.entries(before[index].games)) {
        assert.ok(results[key] || games[key].guesses.length >= guesses.length, "a row was lost");
      }
      for (const key in results) if (!firstFinished.has(key)) firstFinished.set(key, results[key]);
    });
  }
  restore(tabs[0], writeBackup(tabs[1].store.read(), MAIN));
  restore(tabs[1], writeBackup(tabs[0].store.read(), MAIN));
  return { firstFinished, states: devices.map((device) => storeOn(device).state()) };
}

test("no interleaving of guesses, tabs, reloads and imports loses or doubles a result", async () => {
  let finished = 0;
  for (let seed = 0; seed < 100; seed++) {
    const { firstFinished, states } = await interleave(seeded(seed));
    for (const state of states) {
      const played = ["daily", "other"].map(
        (view) => statistics(state, view, "2027-01-04", 6).played,
      );
      assert.deepEqual(state.results, Object.fromEntries(firstFinished), `seed ${seed}`);
      assert.equal(played[0] + played[1], firstFinished.size, `seed ${seed}`);
    }
    finished += firstFinished.size;
  }
  assert.ok(finished > 100);
});

test("giving up sends the game's id once, and the spelling is kept", async () => {
  const sent = [];
  const api = connect("/", async (_path, { body }) => {
    sent.push(typeof JSON.parse(body).gameId);
    return Response.json({ word: "paris", display: "Paris" });
  });
  const session = tab(memoryStorage(), { api, mode: {} });
  await endGame(session, { key: "challenge:1:", puzzle: puzzle({ date: null }) });
  await fetchSummary(session, "challenge:1:");
  assert.deepEqual(sent, ["string", "undefined"]);
  assert.equal(session.store.read().results["challenge:1:"].display, "Paris");
});

/** Makes a move in a tab whose request fails with this code, and returns what a reload finds. */
async function afterFailing(storage, code, move) {
  const fail = () => Promise.reject(new ApiError(code));
  await assert.rejects(move(tab(storage, { api: { guess: fail, summary: fail } })));
  return sentMove(storeOn(storage).state(), PRACTICE);
}

test("a move is kept from when it may have arrived until it is answered", async () => {
  const storage = memoryStorage();
  const guess = (session) => submitGuess(session, PRACTICE, "zzzzz");
  assert.equal(await afterFailing(storage, "rate_limited", guess), undefined);
  assert.equal(await afterFailing(storage, "timeout", guess), "zzzzz");
  assert.equal(await afterFailing(storage, "rate_limited", guess), "zzzzz");
  assert.equal(writeBackup(storeOn(storage).state(), MAIN).includes("zzzzz"), false);
  assert.equal(await guess(tab(storage)), "Unknown word");
  assert.equal("sent" in storeOn(storage).state(), false);

  assert.equal(await afterFailing(storage, "offline", guess), "zzzzz");
  assert.equal(await afterFailing(storage, "closed", guess), undefined);

  const giveUp = (session) => endGame(session, PRACTICE);
  assert.equal(await afterFailing(storage, "offline", giveUp), GIVE_UP);
  await giveUp(tab(storage));
  assert.equal("sent" in storeOn(storage).state(), false);
});

test("a game that 2.0.0 saved with final forms opens, and can be won", async () => {
  const guesses = [row("חלום", "xggg"), row("שלומ", "gggx")];
  const old = game({ length: 4, guesses, hardMode: true, hints: [{ letter: "ם", position: 3 }] });
  const storage = memoryStorage(JSON.stringify(state({ games: { [DAILY.key]: old } })));
  const store = openStore("key", () => storage, { alphabet: "חלומש" });
  assert.equal(store.state().games[DAILY.key].hints[0].letter, "מ");
  const api = { guess: async () => ({ valid: true, colors: [..."gggg"], correct: true }) };
  const ref = { ...DAILY, puzzle: puzzle({ length: 4 }) };
  assert.equal(await submitGuess(tab(storage, { store, api }), ref, "שלומ"), null);
  assert.equal(store.state().results[DAILY.key].won, true);
});
