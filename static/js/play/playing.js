/** @import { GameRef, Puzzle } from "../core/types.js" */
/** @import { Page } from "../pages/page.js" */
import { createPlayArea } from "./area.js";
import { startGuessing } from "./guessing.js";
import { tellParent } from "./parent.js";
import { startRules } from "./rules.js";

/**
 * Games that follow each other on one page, as a set's words do.
 * @typedef {object} Series
 * @property {() => GameRef} ref The one to be on the board.
 * @property {(puzzle: Puzzle) => string} title
 * @property {() => Onward} onward
 */
/** @typedef {{label: string, go: () => void}} Onward What follows a finished game. */

/**
 * Brings a page's board to life.
 * @param {Page} page
 */
export function startPlaying(page) {
  const area = createPlayArea(page, (word, signal) => submit(word, signal));
  page.gameKey = () => area.ref().key;
  /** @type {ReturnType<typeof startGuessing>} */
  const submit = startGuessing(page, area);
  tellParent(page, area);
  startRules(page, area);
  return area;
}
