import { connect } from "../../static/js/api/client.js";
import { openStore } from "../../static/js/storage/store.js";

export const KEY = "wordle-state";

/** A seeded generator (mulberry32), with the usual helpers. */
export function seeded(seed) {
  let value = seed;
  function next() {
    value = (value + 0x6d2b79f5) | 0;
    let mixed = Math.imul(value ^ (value >>> 15), 1 | value);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }
  const below = (limit) => Math.floor(next() * limit);
  return { below, pick: (items) => items[below(items.length)] };
}

export const row = (guess, colors) => ({ guess, colors: [...colors] });

export const puzzle = (changes) => ({
  wordId: 731904426118305,
  language: "en",
  length: 5,
  maxTries: 6,
  date: "2027-01-04",
  number: 11,
  clue: null,
  ...changes,
});

export const game = (changes) => ({
  ...puzzle(),
  mode: "daily",
  hardMode: false,
  startedAt: 1000,
  hints: [],
  guesses: [row("hello", "xyxgx")],
  ...changes,
});

export function result(changes) {
  const { hints, clue, ...rest } = game({
    guesses: [row("hello", "xyxgx"), row("style", "ggggg")],
  });
  const outcome = { won: true, gaveUp: false, tries: 2, word: "style", difficulty: 4 };
  return { ...rest, hintsUsed: 0, finishedAt: 2000, ...outcome, ...changes };
}

export const opening = (changes) => ({
  played: 230,
  won: 225,
  currentStreak: 212,
  maxStreak: 212,
  bars: [1, 14, 70, 85, 40, 15],
  date: "2027-01-03",
  ...changes,
});

export const state = (changes) => ({
  version: 1,
  settings: { rulesSeen: true, hardMode: false, theme: "system" },
  games: {},
  results: {},
  ...changes,
});

/** A state holding these results, finished in this order. */
export const stateOf = (results) =>
  state({
    results: Object.fromEntries(
      results.map((changes, index) => [
        `practice:${index}:0`,
        result({ finishedAt: index, startedAt: index, ...changes }),
      ]),
    ),
  });

export function memoryStorage(text = null) {
  const storage = {
    text,
    quota: Infinity,
    getItem: () => storage.text,
    setItem(_key, value) {
      if (value.length > storage.quota) throw new DOMException("Full", "QuotaExceededError");
      storage.text = value;
    },
  };
  return storage;
}

export const storeOn = (storage) => openStore(KEY, () => storage);

/** The real client on a server whose every puzzle is STYLE. It marks only exact letters. */
export const styleApi = () =>
  connect("/", async (path, { body }) => {
    const { guess, tryNo } = JSON.parse(body);
    const answer = { word: "style", difficulty: 4 };
    if (path === "/api/summary") return Response.json(answer);
    if (path === "/api/hint") return Response.json({ hint: { letter: "y", position: null } });
    if (guess === "zzzzz") return Response.json({ valid: false });
    const colors = [...guess].map((letter, index) => (letter === "style"[index] ? "g" : "x"));
    const correct = guess === "style";
    return Response.json({ valid: true, colors, correct, ...((correct || tryNo === 6) && answer) });
  });

export const MAIN = { slug: "main", siteName: "Wordle", alphabet: "abcdefghijklmnopqrstuvwxyz" };
export const CLASS = { slug: "year-3", siteName: "Year 3", alphabet: `${MAIN.alphabet}ñ` };
export const NINO = game({ length: 4, guesses: [row("niño", "xxxx")] });

/** The game that a mode opens on, given the page's config and the saved state. */
export const firstGame = (mode, config, saved) =>
  mode.firstGame({ config, store: { state: () => saved } });
