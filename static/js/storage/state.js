// The stored format, and its reader: see docs/storage.md.
/** @import { State } from "../rules/types.js" */
import { FINAL_FORMS, withoutFinalForms } from "../language/alphabet.js";
import { isDailyGame, KEY_PATTERN, SAVED_MODES } from "../rules/saved-games.js";
import {
  A_TO_Z,
  isColors,
  isDate,
  isHint,
  isIntegerIn,
  isObject,
  isPuzzle,
  isWord,
} from "../rules/validation.js";

export const VERSION = 1;
export const MAIN_SLUG = "main";
export const MAX_COUNT = 100_000;

/** @returns {State} */
export const emptyState = () => ({
  version: VERSION,
  settings: { rulesSeen: false, hardMode: false, theme: "system" },
  games: {},
  results: {},
});

/**
 * The field that names the edition of a state or a backup. Main's have none, as in 1.0.0.
 * @type {(edition: {slug: string, siteName: string}) => Pick<State, "edition">}
 */
export const editionField = ({ slug, siteName }) =>
  slug === MAIN_SLUG ? {} : { edition: { slug, name: siteName } };

/** @type {(value: any) => boolean} */
export const isSavedGame = (value) =>
  isPuzzle(value) &&
  SAVED_MODES.includes(value.mode) &&
  (!isDailyGame(value) || value.date != null) &&
  Number.isFinite(value.startedAt);

/** @type {(entry: any, alphabet: string) => boolean} */
const hasGuesses = ({ guesses, length, maxTries, say }, alphabet) =>
  Array.isArray(guesses) &&
  guesses.length <= maxTries &&
  guesses.every((row) =>
    say
      ? typeof row?.guess === "string" && isColors(row.colors, row.guess.length)
      : isWord(row?.guess, length, alphabet) && isColors(row.colors, length),
  );

/** @type {(entry: any, alphabet: string) => boolean} */
const hasHints = ({ hints = [], length }, alphabet) =>
  Array.isArray(hints) && hints.every((hint) => isHint(hint, length, alphabet));

/** @type {(value: any) => boolean} */
const isOpeningBalance = (value) =>
  Array.isArray(value?.bars) &&
  value.bars.length <= 20 &&
  isDate(value.date) &&
  isIntegerIn(value.played, 1, MAX_COUNT) &&
  [value.won, value.currentStreak, value.maxStreak, ...value.bars].every((count) =>
    isIntegerIn(count, 0, value.played),
  );

/** @type {Record<"games" | "results", (value: any, alphabet: string) => boolean>} */
const IS_VALID = {
  games: (game, alphabet) => hasGuesses(game, alphabet) && hasHints(game, alphabet),
  results: (result, alphabet) =>
    typeof result.won === "boolean" &&
    isIntegerIn(result.tries, result.won ? 1 : 0, result.maxTries + (result.won ? 0 : 1)) &&
    Number.isFinite(result.finishedAt) &&
    typeof result.word === "string" &&
    (result.difficulty == null || Number.isFinite(result.difficulty)) &&
    (result.hintsUsed == null || Number.isInteger(result.hintsUsed)) &&
    (result.display == null || typeof result.display === "string") &&
    hasHints(result, alphabet) &&
    (result.guesses == null || hasGuesses(result, alphabet)),
};

/**
 * 2.0.0 saved final forms as tiles of their own.
 * @type {(name: string, value: unknown) => unknown}
 */
const foldTiles = (name, value) =>
  /^(guess|letter)$/.test(name) && typeof value === "string" ? withoutFinalForms(value) : value;

/**
 * Parses stored text. What is valid is kept, with unknown fields. The rest goes to `setAside`.
 * @param {string | null} text
 * @param {string} alphabet The edition's. A to z, which is all that 1.0.0 wrote, is always read.
 * @returns {{state: State, damaged: number}}
 */
export function readState(text, alphabet = "") {
  if (!text) return { state: emptyState(), damaged: 0 };
  try {
    const saved = JSON.parse(text, text.match(FINAL_FORMS) ? foldTiles : undefined);
    if (isObject(saved)) return validate(saved, A_TO_Z + alphabet);
  } catch {
    // Not JSON, or nested too deeply to write out again.
  }
  return { state: { ...emptyState(), setAside: [text] }, damaged: 1 };
}

/**
 * @param {any} saved
 * @param {string} alphabet
 */
function validate(saved, alphabet) {
  /** @type {State} */
  const state = { ...saved, ...emptyState() };
  /** @type {string[]} */
  const damaged = [];
  /** @param {string} name */
  const section = (name) => {
    if (isObject(saved[name])) return saved[name];
    if (name in saved) damaged.push(JSON.stringify({ [name]: saved[name] }));
    return {};
  };

  if (Number.isFinite(saved.version)) state.version = Math.max(saved.version, VERSION);
  state.settings = { ...state.settings, ...section("settings") };
  for (const name of /** @type {const} */ (["games", "results"])) {
    // In place, since a copy of a long history would delay the first guess.
    const entries = section(name);
    for (const key in entries) {
      const entry = entries[key];
      if (KEY_PATTERN.test(key) && isSavedGame(entry) && IS_VALID[name](entry, alphabet)) continue;
      damaged.push(JSON.stringify({ [name]: { [key]: entry } }));
      delete entries[key];
    }
    state[name] = entries;
  }
  for (const [key, { guesses }] of Object.entries(state.games)) {
    if (state.results[key] || !guesses.length) delete state.games[key];
  }
  if ("opening" in saved && !isOpeningBalance(saved.opening)) {
    damaged.push(JSON.stringify({ opening: saved.opening }));
    delete state.opening;
  }
  if (damaged.length) state.setAside = [...new Set([saved.setAside ?? [], damaged].flat())];
  return { state, damaged: damaged.length };
}
