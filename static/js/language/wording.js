// Sentences, numbers and dates in the page's language.
//
// Starting up Intl costs a slow phone a quarter of a second. So nothing before the first scored
// guess may use plurals, dates or large numbers: the server renders a page's first text.

/** @typedef {Record<string, string | number>} Values */

/** @type {{locale: string, sentences: Record<string, string | string[]>}} An English page has none. */
const { locale = "en-GB", sentences = {} } = JSON.parse(
  globalThis.document?.getElementById("wording")?.textContent ?? "{}",
);
// @ts-expect-error tools/bundle.js defines it, in a fetched bundle whose sentences no page carries.
if (typeof OWN_SENTENCES === "object") Object.assign(sentences, OWN_SENTENCES[locale]);

/** In the order of a catalogue's plural forms. */
const PLURALS = ["zero", "one", "two", "few", "many", "other"];

/** @type {(sentence: string, values: Values) => string} */
const fill = (sentence, values) => sentence.replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`);

/**
 * Translates a whole sentence, as gettext does, and fills in the values named in braces.
 * It must be a literal, or `make messages` cannot find it.
 * @type {(sentence: string, values?: Values) => string}
 */
export const say = (sentence, values = {}) => fill(`${sentences[sentence] ?? sentence}`, values);

/**
 * With a context, as pgettext: for English that has two meanings.
 * @type {(meaning: string, sentence: string, values?: Values) => string}
 */
export const sayAs = (meaning, sentence, values = {}) =>
  fill(`${sentences[`${meaning}\x04${sentence}`] ?? sentence}`, values);

/**
 * With plural forms, as ngettext. The sentence names the whole number `{count}`.
 * @type {(one: string, other: string, count: number, values?: Values) => string}
 */
export function sayCount(one, other, count, values = {}) {
  const forms = sentences[one];
  const english = count === 1 ? one : other;
  const form = Array.isArray(forms) ? pluralForm(forms, count) : english;
  return fill(form, { ...values, count: formatNumber(count) });
}

/** @type {(forms: string[], count: number) => string} */
function pluralForm(forms, count) {
  const rules = new Intl.PluralRules(locale);
  const used = /** @type {string[]} */ (rules.resolvedOptions().pluralCategories);
  const index = PLURALS.filter((name) => used.includes(name)).indexOf(rules.select(count));
  // Catalogues have no forms for millions and fractions, which come last.
  return forms[Math.min(index, forms.length - 1)];
}

/** @type {(number: number, decimals?: number) => string} */
export const formatNumber = (number, decimals = 0) =>
  decimals || number > 999
    ? number.toLocaleString(locale, {
        minimumFractionDigits: decimals,
        maximumFractionDigits: decimals,
      })
    : number.toFixed();

/**
 * @param {string} date Such as "2027-01-08", or "2027-01".
 * @param {Intl.DateTimeFormatOptions} parts
 */
export const formatDate = (date, parts = { day: "numeric", month: "long", year: "numeric" }) =>
  new Date(date).toLocaleDateString(locale, { ...parts, timeZone: "UTC" });

/** @type {(date: string) => string} */
export const formatMonth = (date) => formatDate(date, { month: "long", year: "numeric" });

/** @type {(date: string) => string} */
export const formatShortDate = (date) => formatDate(date, { day: "numeric", month: "short" });

/**
 * A letter's place in a word.
 * @type {(index: number) => string}
 */
export const ordinal = (index) =>
  // Translators: A letter's place, as in "1st letter must be A". It agrees with "letter".
  [say("1st"), say("2nd"), say("3rd")][index] ?? say("{number}th", { number: index + 1 });

/**
 * A time zone as people call it, such as "Central European Time" for Europe/Berlin.
 * @param {string} timeZone
 */
export function formatZone(timeZone) {
  // Intl calls it GMT, and a site that has chosen no zone need not start it up.
  if (timeZone === "UTC") return timeZone;
  try {
    const format = new Intl.DateTimeFormat(locale, { timeZone, timeZoneName: "longGeneric" });
    return format.formatToParts().find(({ type }) => type === "timeZoneName")?.value ?? timeZone;
  } catch {
    // The zone is newer than the browser.
    return timeZone;
  }
}

/**
 * Stops right-to-left text and the sentence around it from reordering each other.
 * @type {(text: string) => string}
 */
export const bidiIsolate = (text) =>
  /[\u0590-\u08ff\ufb1d-\ufefc]/.test(text) ? `\u2068${text}\u2069` : text;
