// Checks for values that come from the API or from storage.

export const A_TO_Z = "abcdefghijklmnopqrstuvwxyz";
const COLORS = ["g", "y", "x"];

/** @type {(value: any) => boolean} */
export const isObject = (value) => !!value && typeof value === "object" && !Array.isArray(value);

/** @type {(value: any) => boolean} */
export const isDate = (value) =>
  typeof value === "string" && /^\d{4}-\d\d-\d\d$/.test(value) && !Number.isNaN(Date.parse(value));

/** @type {(value: any, low: number, high: number) => boolean} */
export const isIntegerIn = (value, low, high) =>
  Number.isInteger(value) && value >= low && value <= high;

/**
 * A plain loop, since a long history runs it 300,000 times before the first guess.
 * @type {(items: ArrayLike<unknown>, allowed: {includes(item: any): boolean}) => boolean}
 */
function areAllIn(items, allowed) {
  for (let i = 0; i < items.length; i++) if (!allowed.includes(items[i])) return false;
  return true;
}

/** @type {(value: any, length: number, alphabet?: string) => boolean} */
export const isWord = (value, length, alphabet = A_TO_Z) =>
  typeof value === "string" && value.length === length && areAllIn(value, alphabet);

/** @type {(value: any, length: number) => boolean} */
export const isColors = (value, length) =>
  Array.isArray(value) && value.length === length && areAllIn(value, COLORS);

/** @type {(value: any, length: number, alphabet?: string) => boolean} */
export const isHint = (value, length, alphabet) =>
  isWord(value?.letter, 1, alphabet) &&
  (value.position === null || isIntegerIn(value.position, 0, length - 1));

/** @type {(value: any, length: number) => boolean} */
const isPattern = (value, length) =>
  typeof value === "string" &&
  value.length <= 60 &&
  value.replace(/[ '-]/g, "") === "_".repeat(length);

/** @type {(value: any) => boolean} */
export const isPuzzle = (value) =>
  Number.isSafeInteger(value?.wordId) &&
  isIntegerIn(value.length, 1, 20) &&
  isIntegerIn(value.maxTries, 1, 20) &&
  (value.date == null || isDate(value.date)) &&
  (value.previousDate == null || isDate(value.previousDate)) &&
  (value.pattern == null || isPattern(value.pattern, value.length)) &&
  (value.number == null || Number.isInteger(value.number)) &&
  (value.clue == null || typeof value.clue === "string");

/** @param {unknown} value */
export const isGameId = (value) => typeof value === "string" && /^[\w-]{8,40}$/.test(value);
