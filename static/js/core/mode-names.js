/** @import { Mode } from "./types.js" */
import { say } from "./wording.js";

/** @type {Record<Mode, string>} */
export const MODE_NAMES = {
  // Translators: A way to play: the word of the day. Also the tab of its statistics.
  daily: say("Daily"),
  archive: say("Archive"),
  // Translators: A noun: games outside the daily one, as many as you like.
  practice: say("Practice"),
  // Translators: A noun: a game whose word a friend chose.
  challenge: say("Challenge"),
};
