// A members' page comes without its puzzle, since it is asked for without a token.
/** @import { Config } from "../core/types.js" */
/** @import { Api } from "../session/api.js" */
import { puzzleOf } from "../core/game.js";
import { isPuzzle } from "../core/state.js";

/**
 * What the config of an open edition's page would have held, or the page that has the puzzle.
 * @param {Config} config
 * @param {Api} api
 * @param {string} path The page's, from the edition's root.
 * @returns {Promise<Partial<Config> & {movedTo?: string}>}
 */
export async function fetchContents({ screen, page, day, set }, api, path) {
  const named = path.slice(path.indexOf("/") + 1);
  if (set) {
    const found = await api.request(`sets/${set.id}`, null, (r) => r.puzzles?.every(isPuzzle));
    const puzzles = found.puzzles.map((/** @type {any} */ each) => ({ ...each, recorded: true }));
    return { set: { id: set.id, title: found.title, puzzles }, puzzle: puzzles[0] };
  }
  if (page === "challenge") {
    const found = await api.request(
      `puzzles/${/^\d{1,15}$/.test(named) ? named : 0}`,
      null,
      isPuzzle,
    );
    if (found.date) return { movedTo: `daily/${found.date}` };
    if (found.setId) return { movedTo: `set/${found.setId}` };
    return { puzzle: { ...puzzleOf(found), ...(found.recorded && { recorded: true }) } };
  }
  if (screen !== "play" || page === "practice") return {};
  const date = page === "day" ? named : day.today;
  return { puzzle: puzzleOf(await api.request(`daily?date=${date}`, null, isPuzzle)) };
}
