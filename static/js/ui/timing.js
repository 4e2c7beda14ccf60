// Timings that the board, the keys and the results card share with board.css.

/** Milliseconds between one tile's flip and the next, so that any row takes a second. */
export const stagger = (/** @type {number} */ length) => 600 / (length - 1);

/**
 * Milliseconds until the last row has flipped and, for a win, bounced.
 * @param {boolean} won
 */
export function revealTime(won) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return 600;
  return won ? 1800 : 1300;
}
