/** @import { Mode } from "../../play/mode.js" */
/** @import { Config, Puzzle } from "../../rules/types.js" */
import { formatDate, say } from "../../language/wording.js";
import { isArchiveGame } from "../../rules/saved-games.js";

/**
 * The archive, open at a puzzle's month.
 * @type {(config: Config, puzzle: Puzzle) => string}
 */
export const archiveUrl = ({ root }, { date }) => `${root}archive#${date?.slice(0, 7)}`;

/**
 * What the daily and the archive have in common.
 * @satisfies {Mode}
 */
export const datedGame = {
  savedAs: ({ puzzle }, today) => ({ mode: puzzle.date === today ? "daily" : "archive" }),

  async beforeGuess({ clock }, area) {
    // The date decides whether a first guess starts a daily or an archive game.
    if (!area.current().game && !clock.secondsLeft()) await clock.refresh();
  },

  title({ config }, { date, number }) {
    // The server's heading is used where it can be, since a date would start up Intl.
    if (!date || date === config.puzzle.date) return undefined;
    return number
      ? say("No. {number} · {date}", { number, date: formatDate(date) })
      : formatDate(date);
  },

  mayGiveUp: false,

  card({ config, store }, key) {
    const result = store.state().results[key];
    return { archiveUrl: isArchiveGame(result) && archiveUrl(config, result) };
  },
};
