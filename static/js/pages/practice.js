/** @import { Session } from "../session/turns.js" */
/** @import { Table } from "./turns.js" */
import { preferences } from "../core/skill.js";
import { explain } from "../session/api.js";
import { toast } from "../ui/messages.js";

/**
 * Deals a word for the empty board on the table, on which the player may already be typing.
 * @param {Session} session
 * @param {Table} table
 */
export async function dealPractice({ store, api, now }, table) {
  const empty = table.slot();
  if (empty.key) return;
  try {
    const puzzle = await api.deal({ ...preferences(store.read()), length: empty.puzzle.length });
    // Unless the player has chosen another length meanwhile.
    if (table.slot() === empty) table.open({ key: `practice:${puzzle.wordId}:${now()}`, puzzle });
  } catch (error) {
    toast(`${explain(error)} Enter a word to try again.`);
  }
}
