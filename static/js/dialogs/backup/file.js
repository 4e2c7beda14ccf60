/** @import { State } from "../../rules/types.js" */
/** @import { Edition } from "../../storage/edition-store.js" */
import { say } from "../../language/wording.js";
import { isObject } from "../../rules/validation.js";
import { editionField, MAIN_SLUG, readState, VERSION } from "../../storage/state.js";

// Twice what a browser lets a site store.
export const MAX_BACKUP_SIZE = 10_000_000;
export const TOO_LARGE = say("That is too large to be a backup: the limit is 10 MB.");
const NOT_A_BACKUP = say("That is not a backup from this game.");

/**
 * A backup is the saved state without what belongs to each device.
 * @type {(state: State, edition: Edition) => string}
 */
export const writeBackup = ({ settings, gameIds, sent, sets, save, olderCopy, ...rest }, edition) =>
  JSON.stringify({ ...rest, ...editionField(edition) });

/** @type {(edition: any) => string} */
const belongsTo = (edition) =>
  edition
    ? say("That backup is from another game, “{name}”. Open that game to restore it.", {
        name: String(edition.name).slice(0, 60),
      })
    : say("That backup is from another game, the site’s main one. Open that game to restore it.");

/**
 * @param {string} text
 * @param {Edition} edition
 * @returns {{state: State, damaged: number} | {refusal: string}}
 */
export function readBackup(text, edition) {
  if (text.length > MAX_BACKUP_SIZE) return { refusal: TOO_LARGE };
  let saved;
  try {
    saved = JSON.parse(text.trim());
  } catch {
    return { refusal: NOT_A_BACKUP };
  }
  if (!Number.isInteger(saved?.version) || !isObject(saved.results)) {
    return { refusal: NOT_A_BACKUP };
  }
  if (saved.version > VERSION) {
    return { refusal: say("That backup is from a newer version of the game.") };
  }
  if ((saved.edition?.slug ?? MAIN_SLUG) !== edition.slug)
    return { refusal: belongsTo(saved.edition) };
  const { state, damaged } = readState(text.trim(), edition.alphabet);
  const hasContent = state.opening || Object.keys({ ...state.games, ...state.results }).length;
  return damaged && !hasContent
    ? { refusal: say("Nothing in that backup can be read.") }
    : { state, damaged };
}
