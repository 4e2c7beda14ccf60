/** @import { Session } from "../session/moves.js" */
/** @import { PlayArea } from "./area.js" */
import { preferences } from "../core/skill.js";
import { say } from "../core/wording.js";
import { explain } from "../session/api.js";
import { toast } from "../ui/messages.js";

/**
 * Deals a word for the empty board, on which the player may already be typing.
 * @param {Session} session
 * @param {PlayArea} area
 * @param {number} length Or 0 for any.
 */
export async function dealPractice({ store, api, now }, area, length) {
  const empty = area.ref();
  if (empty.key) return;
  try {
    const puzzle = await api.deal({ ...preferences(store.read()), ...(length && { length }) });
    // Unless the player has chosen another length meanwhile.
    if (area.ref() === empty) area.open({ key: `practice:${puzzle.wordId}:${now()}`, puzzle });
  } catch (error) {
    toast(say("{problem} Enter a word to try again.", { problem: explain(error) }));
  }
}
