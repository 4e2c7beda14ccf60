// For a page whose games also come from other devices. A plain page does not load this.
/** @import { Page } from "../pages/page.js" */
/** @import { State } from "../rules/types.js" */
import { progress } from "../rules/game.js";
import { GIVE_UP, sentMove } from "../storage/sent-moves.js";
import { notice } from "../ui/messages.js";

/**
 * Whether a row, or a move that was waiting, has given way to another board.
 * @type {(before: State, after: State, key: string) => boolean}
 */
export function hasLostMove(before, after, key) {
  const result = after.results[key];
  const game = result ?? after.games[key];
  // A chosen result is a backup's, which the player asked for.
  if (!game?.guesses || result?.chosenAt) return false;
  const ref = { key, puzzle: game };
  const rows = progress(before, ref).guesses.map(({ guess }) => guess);
  const moves = [...rows, sentMove(before, ref)];
  const standing = [...game.guesses.map(({ guess }) => guess), ...(result ? [GIVE_UP] : [])];
  return standing.some((move, index) => (moves[index] ?? move) !== move);
}

/**
 * @param {Page} page
 * @param {string} message The caller's, since every page carries this folder's sentences.
 */
export function reportLostMoves(page, message) {
  const { store } = page;
  let before = store.state();
  let lostKey = "";
  store.subscribe(() => {
    const [after, key] = [store.state(), page.gameKey()];
    if (hasLostMove(before, after, key)) lostKey = key;
    before = after;
    notice("lost", !!key && key === lostKey && message);
  });
}
