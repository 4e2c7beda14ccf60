// Reads the statistics that Wordle and its clones keep in a browser's storage.
/** @import { OpeningBalance } from "../../rules/types.js" */

const MAX_LENGTH = 1_000_000;
const MAX_DEPTH = 10;
const MAX_BARS = 20;
const NAMES = {
  played: ["gamesPlayed", "totalGames", "played", "games"],
  won: ["gamesWon", "won", "wins"],
  lost: ["gamesFailed"],
  currentStreak: ["currentStreak", "streak", "curstreak"],
  maxStreak: ["maxStreak", "bestStreak", "maxstreak"],
  bars: ["guesses", "winDistribution", "guessDistribution", "histo"],
};

/** @type {(record: any, names: string[]) => number | undefined} */
const countIn = (record, names) => names.map((name) => record[name]).find(Number.isFinite);

/**
 * The JSON in a text, without the name or quotes that developer tools put round it.
 * @param {string} text
 */
function parse(text) {
  const inner = text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1);
  try {
    return JSON.parse(/^{\s*\\"/.test(inner) ? `"${inner}"` : inner);
  } catch {
    return undefined;
  }
}

/**
 * The statistics, which may be inside other data, or inside a string as a console prints one.
 * @type {(value: any, depth: number) => any}
 */
function find(value, depth) {
  if (depth > MAX_DEPTH || !value) return undefined;
  if (typeof value === "string") return find(parse(value), depth + 1);
  if (countIn(value, NAMES.played) !== undefined) return value;
  return Object.values(value)
    .map((inner) => find(inner, depth + 1))
    .find(Boolean);
}

/**
 * A list starts at one try, and an object is keyed by tries.
 * @type {(counts: any) => number[]}
 */
function readBars(counts) {
  if (Array.isArray(counts)) return counts.slice(0, MAX_BARS);
  const tries = Object.keys(counts).filter((key) => /^\d+$/.test(key) && Number(key) <= MAX_BARS);
  return Array.from({ length: Math.max(0, ...tries.map(Number)) }, (_, i) => counts[i + 1] ?? 0);
}

/**
 * The figures in pasted text, unchecked, or null if it holds none.
 * @param {string} text
 * @returns {Partial<OpeningBalance> | null}
 */
export function readPastedStatistics(text) {
  const found = text.length <= MAX_LENGTH && find(text, 0);
  if (!found) return null;
  const [played = 0, lost] = [countIn(found, NAMES.played), countIn(found, NAMES.lost)];
  const counts = NAMES.bars.map((name) => found[name]).find((one) => typeof one === "object");
  return {
    played,
    won: countIn(found, NAMES.won) ?? (lost === undefined ? undefined : played - lost),
    currentStreak: countIn(found, NAMES.currentStreak),
    maxStreak: countIn(found, NAMES.maxStreak),
    bars: readBars(counts ?? []),
  };
}
