/** @import { State } from "./types.js" */

export const VERSION = 1;
export const MAIN_SLUG = "main";
export const MAX_COUNT = 100_000;
const A_TO_Z = "abcdefghijklmnopqrstuvwxyz";
const KEY = /^(daily|practice|challenge):/;
const MODES = ["daily", "archive", "practice", "challenge"];

/** @returns {State} */
export const emptyState = () => ({
  version: VERSION,
  settings: { rulesSeen: false, hardMode: false, theme: "system" },
  games: {},
  results: {},
});

/**
 * What says whose games a state or a backup holds. Main's have none, as in 1.0.0.
 * @type {(edition: {slug: string, siteName: string}) => Pick<State, "edition">}
 */
export const editionMark = ({ slug, siteName }) =>
  slug === MAIN_SLUG ? {} : { edition: { slug, name: siteName } };

/** @type {(value: any) => boolean} */
export const isRecord = (value) => !!value && typeof value === "object" && !Array.isArray(value);

/** @type {(value: any) => boolean} */
export const isDate = (value) =>
  typeof value === "string" && /^\d{4}-\d\d-\d\d$/.test(value) && !Number.isNaN(Date.parse(value));

/** @type {(value: any, low: number, high: number) => boolean} */
const within = (value, low, high) => Number.isInteger(value) && value >= low && value <= high;

/** @type {(value: any, length: number, alphabet?: string) => boolean} */
export const isWord = (value, length, alphabet = A_TO_Z) =>
  typeof value === "string" &&
  value.length === length &&
  [...value].every((letter) => alphabet.includes(letter));

/** @type {(value: any, length: number) => boolean} */
export const isColors = (value, length) =>
  Array.isArray(value) &&
  value.length === length &&
  value.every((color) => color === "g" || color === "y" || color === "x");

/** @type {(value: any, length: number, alphabet?: string) => boolean} */
export const isHint = (value, length, alphabet) =>
  isWord(value?.letter, 1, alphabet) &&
  (value.position === null || within(value.position, 0, length - 1));

/** @type {(value: any, length: number) => boolean} */
const isPattern = (value, length) =>
  typeof value === "string" &&
  value.length <= 60 &&
  value.replace(/[ '-]/g, "") === "_".repeat(length);

/** @type {(value: any) => boolean} */
export const isPuzzle = (value) =>
  Number.isSafeInteger(value?.wordId) &&
  within(value.length, 1, 20) &&
  within(value.maxTries, 1, 20) &&
  (value.date == null || isDate(value.date)) &&
  (value.previousDate == null || isDate(value.previousDate)) &&
  (value.pattern == null || isPattern(value.pattern, value.length)) &&
  (value.number == null || Number.isInteger(value.number)) &&
  (value.clue == null || typeof value.clue === "string");

/** @type {(value: any) => boolean} */
const isEntry = (value) =>
  isPuzzle(value) &&
  MODES.includes(value.mode) &&
  (value.mode !== "daily" || value.date != null) &&
  Number.isFinite(value.startedAt);

/** @type {(entry: any, alphabet: string) => boolean} */
const hasGuesses = ({ guesses, length, maxTries }, alphabet) =>
  Array.isArray(guesses) &&
  guesses.length <= maxTries &&
  guesses.every((row) => isWord(row?.guess, length, alphabet) && isColors(row.colors, length));

/** @type {(entry: any, alphabet: string) => boolean} */
const hasHints = ({ hints = [], length }, alphabet) =>
  Array.isArray(hints) && hints.every((hint) => isHint(hint, length, alphabet));

/** @type {(value: any) => boolean} */
const isOpening = (value) =>
  Array.isArray(value?.bars) &&
  value.bars.length <= 20 &&
  isDate(value.date) &&
  within(value.played, 1, MAX_COUNT) &&
  [value.won, value.currentStreak, value.maxStreak, ...value.bars].every((count) =>
    within(count, 0, value.played),
  );

/** @type {Record<"games" | "results", (value: any, alphabet: string) => boolean>} */
const IS_SOUND = {
  games: (game, alphabet) => hasGuesses(game, alphabet) && hasHints(game, alphabet),
  results: (result, alphabet) =>
    typeof result.won === "boolean" &&
    within(result.tries, result.won ? 1 : 0, result.maxTries + (result.won ? 0 : 1)) &&
    Number.isFinite(result.finishedAt) &&
    typeof result.word === "string" &&
    (result.difficulty == null || Number.isFinite(result.difficulty)) &&
    (result.hintsUsed == null || Number.isInteger(result.hintsUsed)) &&
    (result.display == null || typeof result.display === "string") &&
    hasHints(result, alphabet) &&
    (result.guesses == null || hasGuesses(result, alphabet)),
};

/**
 * Keeps what is sound in any text, unknown fields included, and sets the rest aside.
 * @param {string | null} text
 * @param {string} alphabet The edition's. A to z, which is all that 1.0.0 wrote, is always read.
 * @returns {{state: State, damaged: number}}
 */
export function readState(text, alphabet = "") {
  if (!text) return { state: emptyState(), damaged: 0 };
  try {
    const saved = JSON.parse(text);
    if (isRecord(saved)) return sift(saved, A_TO_Z + alphabet);
  } catch {
    // Not JSON, or nested too deeply to write out again.
  }
  return { state: { ...emptyState(), setAside: [text] }, damaged: 1 };
}

/**
 * @param {any} saved
 * @param {string} alphabet
 */
function sift(saved, alphabet) {
  /** @type {State} */
  const state = { ...saved, ...emptyState() };
  /** @type {string[]} */
  const damaged = [];
  /** @param {string} name */
  const section = (name) => {
    if (isRecord(saved[name])) return saved[name];
    if (name in saved) damaged.push(JSON.stringify({ [name]: saved[name] }));
    return {};
  };

  if (Number.isFinite(saved.version)) state.version = Math.max(saved.version, VERSION);
  state.settings = { ...state.settings, ...section("settings") };
  for (const name of /** @type {const} */ (["games", "results"])) {
    for (const [key, entry] of Object.entries(section(name))) {
      if (!KEY.test(key) || !isEntry(entry) || !IS_SOUND[name](entry, alphabet)) {
        damaged.push(JSON.stringify({ [name]: { [key]: entry } }));
      } else if (name === "results" || entry.guesses.length) {
        state[name][key] = entry;
      }
    }
  }
  for (const key in state.games) if (state.results[key]) delete state.games[key];
  if ("opening" in saved && !isOpening(saved.opening)) {
    damaged.push(JSON.stringify({ opening: saved.opening }));
    delete state.opening;
  }
  if (damaged.length) state.setAside = [...new Set([saved.setAside ?? [], damaged].flat())];
  return { state, damaged: damaged.length };
}
