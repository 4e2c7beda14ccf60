/** @import { SavedMode } from "../rules/types.js" */
import { say, sayAs } from "../language/wording.js";

/** @type {Record<SavedMode, string>} */
export const MODE_NAMES = {
  // Translators: A way to play: the word of the day. Also the tab of its statistics.
  daily: say("Daily"),
  archive: say("Archive"),
  // Translators: A noun: games outside the daily one, as many as you like.
  practice: say("Practice"),
  // Translators: A noun: a game whose word a friend chose.
  challenge: say("Challenge"),
};

/** @type {Partial<Record<SavedMode, string>>} */
export const SHARED_MODE_NAMES = {
  // Translators: After the game's name in a shared result, as in "Wordle practice 3/6".
  practice: sayAs("in a shared result", "practice"),
  challenge: sayAs("in a shared result", "challenge"),
};
