/** @import { Result } from "../core/types.js" */
import { face } from "../core/letters.js";
import { withMarks } from "../core/shape.js";
import { el } from "./dom.js";

/**
 * A finished game's word: in capitals as on the board, unless it has a spelling of its own.
 * @param {"b" | "span"} tag
 * @param {Pick<Result, "word" | "display" | "pattern">} result
 */
export function spelling(tag, { word, display, pattern }) {
  const written = display ?? withMarks(word, pattern);
  const node =
    written === word
      ? el(tag, { translate: "no" }, tag === "b" ? face(word) : word)
      : el(tag, { translate: "no", class: "spelled" }, written);
  node.style.setProperty("--letters", String(word.length));
  return node;
}
