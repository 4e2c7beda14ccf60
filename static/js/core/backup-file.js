/** @import { State } from "./types.js" */
import { isRecord, readState, VERSION } from "./state.js";
import { say } from "./wording.js";

// Twice what a browser lets a site store.
export const MAX_BACKUP_SIZE = 10_000_000;
export const TOO_LARGE = say("That is too large to be a backup: the limit is 10 MB.");
const NOT_A_BACKUP = say("That is not a backup from this game.");

/**
 * A backup is the saved state without the settings and reserved ids, which belong to each device.
 * @type {(state: State) => string}
 */
export const writeBackup = ({ settings, gameIds, ...rest }) => JSON.stringify(rest);

/**
 * @param {string} text
 * @returns {{state: State, damaged: number} | {refusal: string}}
 */
export function readBackup(text) {
  if (text.length > MAX_BACKUP_SIZE) return { refusal: TOO_LARGE };
  let saved;
  try {
    saved = JSON.parse(text.trim());
  } catch {
    return { refusal: NOT_A_BACKUP };
  }
  if (!Number.isInteger(saved?.version) || !isRecord(saved.results)) {
    return { refusal: NOT_A_BACKUP };
  }
  if (saved.version > VERSION) {
    return { refusal: say("That backup is from a newer version of the game.") };
  }
  const { state, damaged } = readState(text.trim());
  const sound = state.opening || Object.keys({ ...state.games, ...state.results }).length;
  return damaged && !sound
    ? { refusal: say("Nothing in that backup can be read.") }
    : { state, damaged };
}
