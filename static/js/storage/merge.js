/** @import { Game, Hint, Result, State } from "../rules/types.js" */

/**
 * A hint that both have keeps the earlier try, from which the player knew it.
 * @type {(ours?: Hint[], theirs?: Hint[]) => Hint[]}
 */
export function mergeHints(ours = [], theirs = []) {
  const all = [...ours, ...theirs].sort((a, b) => (a.try ?? 0) - (b.try ?? 0));
  const names = all.map(({ letter, position }) => letter + position);
  return all.filter((_, index) => names.indexOf(names[index]) === index);
}

/**
 * The earlier result wins, unless the player has since chosen a backup's.
 * @type {(result: Result, other: Result) => boolean}
 */
const outranks = (result, other) =>
  ((result.chosenAt ?? 0) - (other.chosenAt ?? 0) || other.finishedAt - result.finishedAt) > 0;

/** @type {(ours: Game, theirs: Game) => Game} */
function mergeGames(ours, theirs) {
  const longer = theirs.guesses.length > ours.guesses.length ? theirs : ours;
  // Another site's puzzle for the same date has another word, so its hints would mislead.
  if (ours.wordId !== theirs.wordId) return longer;
  const hardMode = ours.hardMode && theirs.hardMode;
  return { ...longer, hardMode, hints: mergeHints(ours.hints, theirs.hints) };
}

/**
 * Joins two tabs' states by key: a result beats a game, the earlier result wins, the longer game wins.
 * @param {State} ours Its settings and unknown fields stay.
 * @param {Partial<State>} theirs
 * @returns {State}
 */
export function merge(ours, theirs) {
  const theirResults = Object.entries(theirs.results ?? {});
  const results = theirResults.length ? { ...ours.results } : ours.results;
  for (const [key, result] of theirResults) {
    if (!results[key] || outranks(result, results[key])) results[key] = result;
  }
  const games = { ...ours.games };
  for (const [key, game] of Object.entries(theirs.games ?? {})) {
    games[key] = games[key] ? mergeGames(games[key], game) : game;
  }
  for (const key in games) if (results[key]) delete games[key];
  return { ...(theirs.opening && { opening: theirs.opening }), ...ours, games, results };
}
