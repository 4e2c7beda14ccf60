// How far a player has come with the lists on the home page.
/** @import { State } from "../rules/types.js" */
import { challengeKey } from "../rules/saved-games.js";

/** @typedef {{id: number, title: string, spelling: boolean, due: string | null, wordIds: number[]}} OpenList */
/** @typedef {OpenList & {done: number, isFinished: boolean, isLate: boolean}} Homework */

/**
 * What is still to do comes first, the soonest due on top. A finished list goes once it is due.
 * @type {(state: State, lists: OpenList[], today: string) => Homework[]}
 */
export function homework(state, lists, today) {
  const all = lists.map((list) => {
    // Starting again takes nothing away from a list that was finished.
    const rounds = ["set", `set${state.sets?.[list.id]?.round}`];
    const isDone = (/** @type {number} */ id) =>
      rounds.some((round) => state.results[challengeKey(id, round)]);
    const done = list.wordIds.filter(isDone).length;
    const isLate = !!list.due && list.due < today;
    return { ...list, done, isFinished: done === list.wordIds.length, isLate };
  });
  const rank = (/** @type {Homework} */ list) => `${Number(list.isFinished)}${list.due ?? "9"}`;
  return all
    .filter(({ isFinished, isLate }) => !(isFinished && isLate))
    .sort((one, other) => Number(rank(one) > rank(other)) - Number(rank(one) < rank(other)));
}
