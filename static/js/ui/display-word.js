/** @import { Result } from "../rules/types.js" */
import { tileText } from "../language/alphabet.js";
import { withMarks } from "../rules/shape.js";
import { el } from "./dom.js";

/**
 * A finished game's word: in capitals as on the board, unless it is written otherwise.
 * @param {"b" | "span"} tag
 * @param {Pick<Result, "word" | "display" | "pattern">} result
 */
export function displayWord(tag, { word, display, pattern }) {
  const written = display ?? withMarks(word, pattern);
  const node =
    written === word
      ? el(tag, { translate: "no" }, tag === "b" ? tileText(word) : word)
      : el(tag, { translate: "no", class: "as-written" }, written);
  node.dir = "auto";
  node.style.setProperty("--letters", String(word.length));
  return node;
}
