/** @import { Guess } from "./types.js" */
import { ordinal } from "./wording.js";

const COUNTS = ["two", "three", "four", "five", "six", "seven", "eight"];

/**
 * Why hard mode refuses a word, or null if it does not.
 * @param {Guess[]} guesses
 * @param {string} word
 */
export function hardModeRefusal(guesses, word) {
  for (let index = 0; index < word.length; index++) {
    const letter = guesses.find(({ colors }) => colors[index] === "g")?.guess[index];
    if (letter && word[index] !== letter) {
      return `${ordinal(index)} letter must be ${letter.toUpperCase()}`;
    }
  }
  const found = guesses.map(({ guess, colors }) => [...guess].filter((_, i) => colors[i] !== "x"));
  for (const letter of new Set(found.flat())) {
    /** @param {string[]} letters */
    const copies = (letters) => letters.filter((other) => other === letter).length;
    const needed = Math.max(...found.map(copies));
    if (copies([...word]) < needed) {
      const name = letter.toUpperCase();
      return `Guess must contain ${needed > 1 ? `${COUNTS[needed - 2]} ${name}s` : name}`;
    }
  }
  return null;
}
