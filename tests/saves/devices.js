// Three devices play and sync against a real site, in a seeded order, over a bad network.
// test_devices.py runs this, and backs up or restores the site's saves when a line asks it to.
import assert from "node:assert/strict";
import { createInterface } from "node:readline";
import { withBearerToken } from "../../static/js/api/bearer-token.js";
import { connect, explain } from "../../static/js/api/client.js";
import { submitGuess } from "../../static/js/play/moves.js";
import { entriesOf } from "../../static/js/saves/entries.js";
import { withSharedGameId } from "../../static/js/saves/game-id.js";
import { openLink } from "../../static/js/saves/link.js";
import { sentMove } from "../../static/js/storage/sent-moves.js";
import { openStore } from "../../static/js/storage/store.js";
import { KEY, MAIN, opening, result, seeded } from "../js/support.js";

const [url, seeds] = process.argv.slice(2);
const root = `${url}/`;
const STEPS = 45;
const ANSWERS = { "2027-01-01": "otter", "2027-01-04": "crane" };
const MISSES = ["hello", "audio", "jumpy", "fuzzy", "ghost", "world"];
const lines = createInterface(process.stdin);
const replies = lines[Symbol.asyncIterator]();

async function ask(command) {
  console.log(command);
  await replies.next();
}

async function dailyOf(date) {
  const puzzle = await (await fetch(`${root}api/daily?date=${date}`)).json();
  return { key: `daily:en:${date}`, puzzle };
}

/** `network.send` carries its requests. Each call of `open` is another page. */
function createDevice(network) {
  const items = new Map();
  const storage = () => ({
    getItem: (name) => items.get(name) ?? null,
    setItem: items.set.bind(items),
    removeItem: items.delete.bind(items),
  });
  const device = { items, open };
  function open() {
    const send = (path, options) => network.send(device, path, options);
    const apiFor = (key) => connect(root, key ? withBearerToken(key, send) : send);
    device.store = openStore(KEY, storage);
    device.link = openLink({ root, alphabet: MAIN.alphabet }, device.store, apiFor, storage);
  }
  open();
  return device;
}

async function play(seed, archive, today) {
  const { below, pick } = seeded(seed);
  // The server can count a game once only if its devices were linked before it began.
  const isLinkedFirst = seed % 2 === 0;
  let [isReliable, isNested, hasBackup, time] = [true, false, false, 1000];
  const delayed = [];
  const finished = new Map();
  const rows = new Map();

  async function send(device, path, options) {
    const fate = isReliable ? 9 : below(10);
    if (fate === 0) delayed.push(() => fetch(path, { ...options, signal: null }));
    if (fate < 2) throw new TypeError("Offline");
    const response = await fetch(path, options);
    if (fate === 2) throw new TypeError("The reply was lost");
    if (fate === 3 && !isNested && path.includes("api/save")) {
      isNested = true;
      await (below(2) ? guess(pick(devices)) : sync(pick(devices.filter((d) => d !== device))));
      isNested = false;
    }
    return response;
  }
  const devices = [0, 1, 2].map(() => createDevice({ send }));
  const sync = (device) => device.link.sync().catch(explain);

  /** Notes what must not be lost: the result that outranks the others, and the longest board. */
  function note({ store }, key) {
    const { games, results } = store.state();
    rows.set(key, Math.max(rows.get(key) ?? 0, games[key]?.guesses.length ?? 0));
    const [best, own] = [finished.get(key), results[key]];
    if (own && (!best || own.chosenAt > (best.chosenAt ?? 0))) finished.set(key, own);
  }

  async function guess(device, ref = isLinkedFirst && below(2) ? today : archive, word = "") {
    const { store } = device;
    const reserved = withSharedGameId(store.read(), ref.key);
    if (reserved) store.update(() => reserved);
    const api = connect(root, (path, options) => send(device, path, options));
    const context = { store, api, mode: {}, now: () => time++, today: () => today.puzzle.date };
    const fresh = word || (below(5) ? pick(MISSES) : ANSWERS[ref.puzzle.date]);
    await submitGuess(context, ref, sentMove(store.state(), ref) ?? fresh).catch(explain);
    note(device, ref.key);
  }

  async function link(from, to) {
    const shown = await from.link.code().catch(explain);
    if (!shown.code) return;
    const headers = { "Content-Type": "application/json" };
    const body = JSON.stringify({ code: shown.code });
    const { key } = await (await fetch(`${root}go`, { method: "POST", headers, body })).json();
    to.items.set(`wordle-save:${root}`, key);
    to.open();
    await sync(to);
  }

  function restoreResult(device) {
    const key = `practice:${below(6)}:0`;
    const has = device.store.read().results[key];
    const made = result({ finishedAt: time++, ...(has && { chosenAt: time }) });
    device.store.update((state) => ({ ...state, results: { ...state.results, [key]: made } }));
    note(device, key);
  }

  const actions = [
    ...[guess, guess, guess, sync, sync, sync, restoreResult],
    (device) => device.open(),
    (device) =>
      device.store.update((s) => ({ ...s, opening: opening({ played: 230 + below(9) }) })),
    (device) => device.store.set({ [pick(["colorBlind", "shareInWords"])]: below(2) === 0 }),
    (device) => link(device, pick(devices)),
    () => delayed.splice(below(delayed.length), 1)[0]?.(),
    async (device) => {
      const choice = below(4);
      if (choice === 0 && !isLinkedFirst) return device.link.unlink();
      if (choice === 1 && !isLinkedFirst) return device.link.deleteSave().catch(explain);
      await ask(hasBackup ? "restore" : "backup");
      hasBackup = true;
    },
  ];

  async function linkAll() {
    for (const device of devices.slice(1)) await link(devices[0], device);
  }
  if (isLinkedFirst) await linkAll();
  isReliable = false;
  for (let step = 0; step < STEPS; step++) await pick(actions)(pick(devices));
  isReliable = true;
  if (isLinkedFirst) await guess(devices[0], today, "crane");
  for (const request of delayed) await request();
  if (!isLinkedFirst) await linkAll();
  for (const device of [...devices, ...devices]) await device.link.sync();

  // A new device has only what the save holds.
  devices.push(createDevice({ send }));
  await link(devices[0], devices[3]);
  const [first, ...others] = devices.map(({ store }) => store.read());
  for (const other of others) assert.deepEqual(entriesOf(other), entriesOf(first), `seed ${seed}`);
  assert.deepEqual(first.results, Object.fromEntries(finished), `seed ${seed}`);
  for (const [key, count] of rows) {
    if (!finished.has(key)) assert.equal(first.games[key]?.guesses.length ?? 0, count, `${seed}`);
  }
  if (isLinkedFirst && !finished.has(today.key)) await guess(devices[0], today, "crane");
}

const [archive, today] = await Promise.all(Object.keys(ANSWERS).map(dailyOf));
for (let seed = 0; seed < Number(seeds); seed++) await play(seed, archive, today);
lines.close();
