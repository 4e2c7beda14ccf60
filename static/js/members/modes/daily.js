// A member's daily and archive games.
/** @import { Api } from "../../api/client.js" */
/** @import { FetchedConfig, MemberMode } from "./member.js" */
import archive from "../../modes/archive.js";
import daily from "../../modes/daily.js";
import { puzzleOf } from "../../rules/game.js";
import { isPuzzle } from "../../rules/validation.js";

/** @type {(api: Api, date: string) => Promise<FetchedConfig>} */
const fetchDaily = async (api, date) => ({
  puzzle: puzzleOf(await api.request(`daily?date=${date}`, null, isPuzzle)),
});

/** @type {MemberMode} */
export const memberDaily = { ...daily, fetchPuzzle: ({ day }, api) => fetchDaily(api, day.today) };

/** @type {MemberMode} */
export const memberArchive = { ...archive, fetchPuzzle: (_, api, date) => fetchDaily(api, date) };
