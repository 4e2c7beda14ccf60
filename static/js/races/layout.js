// How a class's boards share the projector's screen. The proportions are also in boards.css.

// In tiles: the padding and the gap around a board, and the height of the name above it.
const MARGIN = 0.6;
const NAME = 1;
// A shorter word's board is still this wide, or its name would not fit.
const NARROWEST = 5;
const LARGEST_TILE = 72;
const SMALLEST_TILE = 9;

/**
 * The number of columns that gives the largest tiles. With the smallest, the boards scroll.
 * @param {number} count
 * @param {{across: number, down: number}} board In tiles.
 * @param {{width: number, height: number}} box
 */
export function fitBoards(count, { across, down }, { width, height }) {
  const wide = Math.max(across, NARROWEST) + MARGIN;
  const high = down + Math.max(NAME, across / NARROWEST) + MARGIN;
  let best = { columns: 1, tile: 0 };
  for (let columns = 1; columns <= count; columns++) {
    const rows = Math.ceil(count / columns);
    const tile = Math.floor(Math.min(width / columns / wide, height / rows / high));
    if (tile > best.tile) best = { columns, tile };
  }
  if (best.tile >= SMALLEST_TILE) return { ...best, tile: Math.min(best.tile, LARGEST_TILE) };
  return { columns: Math.max(1, Math.floor(width / wide / SMALLEST_TILE)), tile: SMALLEST_TILE };
}
