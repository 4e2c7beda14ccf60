/** @import { Guess } from "./types.js" */
import { capital } from "../language/alphabet.js";
import { ordinal, say } from "../language/wording.js";

/**
 * Why hard mode refuses a word, or null if it does not.
 * @param {Guess[]} guesses
 * @param {string} word
 */
export function hardModeError(guesses, word) {
  for (let index = 0; index < word.length; index++) {
    const letter = guesses.find(({ colors }) => colors[index] === "g")?.guess[index];
    if (letter && word[index] !== letter) {
      // Translators: Hard mode refuses a guess. {nth} is "1st", "2nd" and so on.
      return say("{nth} letter must be {letter}", { nth: ordinal(index), letter: capital(letter) });
    }
  }
  const found = guesses.map(({ guess, colors }) => [...guess].filter((_, i) => colors[i] !== "x"));
  for (const letter of new Set(found.flat())) {
    /** @param {string[]} letters */
    const copies = (letters) => letters.filter((other) => other === letter).length;
    const needed = Math.max(...found.map(copies));
    if (copies([...word]) < needed) {
      const values = { letter: capital(letter), count: needed };
      if (needed === 1) return say("Guess must contain {letter}", values);
      if (needed === 2) return say("Guess must contain two {letter}s", values);
      if (needed === 3) return say("Guess must contain three {letter}s", values);
      return say("Guess must contain {count} {letter}s", values);
    }
  }
  return null;
}
