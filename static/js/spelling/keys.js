// The keys of a spelling list. What they type must match the server's `keys_of`.
import { MOST_COLUMNS, rowWidths } from "../input/screen-keyboard.js";
import { withoutFinalForms } from "../language/alphabet.js";
import { A_TO_Z } from "../rules/validation.js";

/** @type {Record<string, string>} Those that the game's own keyboard leaves out. */
const ACCENTED = {
  de: "ß",
  es: "áéíóúü",
  fr: "àâçéèêëîïôùûœ",
  it: "àèéìòù",
  nl: "éèëïöü",
  pt: "áàâãçéêíóôõú",
  ru: "ё",
};
/** @type {Record<string, string>} Where they are not a to z. */
const LETTERS = { de: `${A_TO_Z}äöü`, es: `${A_TO_Z}ñ`, ru: "абвгдежзийклмнопрстуфхцчшщъыьэюя" };

/**
 * The language of the words. An alphabet with other letters only borrows it for its pages.
 * @type {(config: {language: string, alphabet: string}) => string | undefined}
 */
export function languageOfWords({ language, alphabet }) {
  const own = (LETTERS[language] ?? A_TO_Z) + (ACCENTED[language] ?? "");
  return [...alphabet].every((letter) => own.includes(letter)) ? language : undefined;
}

/**
 * One character for each key: "Árbol" gives "árbol".
 * @type {(text: string, alphabet: string) => string}
 */
export function keysOf(text, alphabet) {
  const plain = text
    .normalize()
    .replace(/[‘’ʼ´`׳]/g, "'")
    .replace(/[‐‑־]/g, "-")
    .replaceAll("İ", "i")
    .replaceAll("I", alphabet.includes("ı") ? "ı" : "i")
    .toLowerCase()
    .replace(/\p{Mn}/gu, "");
  const romanian = alphabet.includes("ș") && !alphabet.includes("ş");
  return withoutFinalForms(romanian ? plain.replaceAll("ş", "ș").replaceAll("ţ", "ț") : plain);
}

/**
 * The keys to add: the same for every word of a list, so that they tell nothing of one.
 * @type {(config: {language: string, alphabet: string}, words: string[]) => string[]}
 */
export function extraKeys(config, words) {
  const { alphabet } = config;
  const needed = [...keysOf(words.join(""), alphabet)].sort();
  const keys = new Set([...(ACCENTED[languageOfWords(config) ?? ""] ?? ""), ...needed, "'", "-"]);
  return [...keys].filter((key) => !alphabet.includes(key));
}

/**
 * Several accented letters get a row at the top. Other keys go where there is most room.
 * @type {(rows: string[], extra: string[]) => string[]}
 */
export function withKeys(rows, extra) {
  const letters = extra.filter((key) => /\p{L}/u.test(key));
  const onTop = letters.length > 2 ? letters.slice(0, MOST_COLUMNS) : [];
  const all = onTop.length ? [onTop.join(""), ...rows] : [...rows];
  for (const key of extra.filter((each) => !onTop.includes(each))) {
    const widths = rowWidths(all);
    const narrowest = Math.min(...widths);
    if (narrowest < MOST_COLUMNS) all[widths.indexOf(narrowest)] += key;
    else all.unshift(key);
  }
  return all;
}
