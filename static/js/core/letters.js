// An alphabet's folds and capitals. They match `Language` in game/rules/languages.py.

/** @type {Record<string, string>} Letters that Unicode does not take apart. */
const STAND_INS = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i", ς: "σ" };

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
    const bare = [...character.normalize("NFKD").replace(/\p{Mn}/gu, "")];
    const folded = bare.map((part) => (spells(part) ? part : (STAND_INS[part] ?? part))).join("");
    return spells(folded) ? folded : character;
  }

  /**
   * The letter itself where its capital would be two letters, or another key's.
   * @param {string} letter
   */
  function capital(letter) {
    if (letter === "i" && isTurkish) return "İ";
    const upper = letter.toUpperCase();
    return upper.length > 1 || (lower(upper) !== letter && spells(lower(upper))) ? letter : upper;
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
     * A spelling's letters with their accents, one a tile. Those that take two, as ß does, fold.
     * @type {(spelling: string) => string[]}
     */
    tilesOf: (spelling) =>
      [...lower(spelling)].flatMap((letter) => {
        const tiles = foldCharacter(letter);
        if (!spells(tiles)) return [];
        return tiles.length === 1 ? letter : [...tiles];
      }),
    /**
     * What to write where the stylesheet has `text-transform: var(--letter-case)`.
     * @type {(text: string) => string}
     */
    face: (text) => (hasOwnCapitals ? [...text].map(capital).join("") : text),
  };
}

const { alphabet = "abcdefghijklmnopqrstuvwxyz" } = JSON.parse(
  globalThis.document?.getElementById("config")?.textContent ?? "{}",
);

/** The page's own. */
export const { spells, capital, hasOwnCapitals, fold, tilesOf, face } = createAlphabet(alphabet);
