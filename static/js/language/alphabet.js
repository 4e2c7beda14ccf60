// Case and accent folding for an alphabet. It must match the server's `Language`.

/** @type {Record<string, string>} For letters with no key, where dropping an accent would not do. */
const REPLACEMENTS = {
  ...{ ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i" },
  ...{ ş: "ș", ţ: "ț", ș: "ş", ț: "ţ" },
};

/** How Greek and Hebrew end a word. In Unicode, each comes just before its usual form. */
export const FINAL_FORMS = /[ςךםןףץ]/g;

/** @type {(letter: string, step: number) => string} */
const neighbour = (letter, step) => String.fromCharCode(letter.charCodeAt(0) + step);

/** @type {(text: string) => string} */
export const withoutFinalForms = (text) =>
  text.replace(FINAL_FORMS, (letter) => neighbour(letter, 1));

/** @type {(text: string) => string} */
export const withFinalForms = (text) =>
  text.replace(/[σכמנפצ](?!\p{L})/gu, (letter) => neighbour(letter, -1));

/** @param {string} letters */
export function createAlphabet(letters) {
  const isTurkish = letters.includes("ı");
  /** @type {(text: string) => boolean} */
  const spells = (text) => [...text].every((letter) => letters.includes(letter));

  /** @type {(text: string) => string} */
  const lower = (text) =>
    text
      .normalize()
      .replaceAll("İ", "i")
      .replaceAll("I", isTurkish ? "ı" : "i")
      .toLowerCase();

  /** @param {string} character */
  function foldCharacter(character) {
    if (spells(character)) return character;
    if (spells(REPLACEMENTS[character] ?? character)) return REPLACEMENTS[character];
    const bare = [...withoutFinalForms(character.normalize("NFKD")).replace(/\p{Mn}/gu, "")];
    const folded = bare
      .map((part) => (spells(part) ? part : (REPLACEMENTS[part] ?? part)))
      .join("");
    return spells(folded) ? folded : character;
  }

  /**
   * The letter itself where its capital would be two letters.
   * @param {string} letter
   */
  function capital(letter) {
    if (letter === "i" && isTurkish) return "İ";
    const upper = letter.toUpperCase();
    return upper.length > 1 ? letter : upper;
  }

  const hasOwnCapitals = [...letters].some((letter) => capital(letter) !== letter.toUpperCase());

  return {
    spells,
    capital,
    /** Whether `text-transform` would get some wrong, as it does Turkish i on an English page. */
    hasOwnCapitals,
    /**
     * Lower case, without the accents that are no letters here. Anything else stays.
     * @type {(text: string) => string}
     */
    fold: (text) => [...lower(text)].map(foldCharacter).join(""),
    /**
     * A written word's letters with their accents, one a tile. One that takes two, as ß, folds.
     * @type {(display: string) => string[]}
     */
    tilesOf: (display) =>
      [...lower(display)].flatMap((letter) => {
        const tiles = foldCharacter(letter);
        if (!spells(tiles)) return [];
        return tiles.length === 1 ? letter : [...tiles];
      }),
    /**
     * What to write where the stylesheet has `text-transform: var(--letter-case)`.
     * @type {(text: string) => string}
     */
    tileText: (text) => (hasOwnCapitals ? [...text].map(capital).join("") : text),
  };
}

const { alphabet = "abcdefghijklmnopqrstuvwxyz" } = JSON.parse(
  globalThis.document?.getElementById("config")?.textContent ?? "{}",
);

/** For this page's alphabet. */
export const { spells, capital, hasOwnCapitals, fold, tilesOf, tileText } =
  createAlphabet(alphabet);
