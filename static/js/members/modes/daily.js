// A member's daily and archive games.
/** @import { Api } from "../../api/client.js" */
/** @import { Puzzle } from "../../rules/types.js" */
/** @import { FetchedConfig, MemberMode } from "./member.js" */
import { say } from "../../language/wording.js";
import archive from "../../modes/archive.js";
import daily from "../../modes/daily.js";
import { puzzleOf } from "../../rules/game.js";
import { isPuzzle } from "../../rules/validation.js";

/** @type {(api: Api, date: string) => Promise<FetchedConfig>} */
const fetchDaily = async (api, date) => ({
  puzzle: puzzleOf(await api.request(`daily?date=${date}`, null, isPuzzle)),
});

/**
 * Where teams have time zones, the page may have been drawn for another date than the member's.
 * @type {(api: Api) => Promise<FetchedConfig>}
 */
async function fetchOwnDaily(api) {
  const day = await api.daily();
  if (day.noDaily) return { redirect: `?today=${day.today}` };
  return { day, puzzle: puzzleOf(/** @type {Puzzle} */ (day)) };
}

/** @type {MemberMode} */
export const memberDaily = {
  ...daily,
  fetchPuzzle: ({ day, teamDays }, api) =>
    teamDays ? fetchOwnDaily(api) : fetchDaily(api, day.today),

  title(page, puzzle) {
    if (!page.config.teamDays) return daily.title(page, puzzle);
    // As for a page with no date of its own, since the server's heading may be another day's.
    const config = { ...page.config, puzzle: { ...puzzle, date: null } };
    return daily.title({ ...page, config }, puzzle);
  },
};

/** @type {MemberMode} */
export const memberArchive = {
  ...archive,
  fetchPuzzle: (_, api, date) => fetchDaily(api, date),
  notFound: {
    heading: say("There is no word for that day"),
    text: say("That day has not begun here yet, or it was before this site's first word."),
  },
};
