/** @import { State } from "../rules/types.js" */
import { formatNumber, say } from "../language/wording.js";

const WINDOW = 20;
// With fewer games than this, the missing ones count as par, so one lucky word moves little.
const DAMPING = 5;
const TREND = 30;
const MAX_SEEN = 200;

/**
 * Guesses under par in each rated game, oldest first. A loss counts one more than the tries.
 * @param {State} state
 */
const margins = (state) =>
  Object.values(state.results)
    .sort((a, b) => a.finishedAt - b.finishedAt)
    .flatMap(({ difficulty, won, tries, maxTries }) =>
      difficulty == null ? [] : [difficulty - (won ? tries : maxTries + 1)],
    );

/** @param {number[]} all */
function dampedMean(all) {
  const recent = all.slice(-WINDOW);
  return recent.reduce((sum, margin) => sum + margin, 0) / Math.max(recent.length, DAMPING);
}

/**
 * The mean margin after each of the latest games, oldest first.
 * @param {State} state
 */
export function parTrend(state) {
  const all = margins(state).slice(-(TREND + WINDOW));
  return all.map((_, index) => dampedMean(all.slice(0, index + 1))).slice(-TREND);
}

/** @param {number} margin */
export function describeMargin(margin) {
  const size = formatNumber(Math.abs(margin), 1);
  // Translators: Par, as in golf, is the tries that a typical player needs.
  if (size === formatNumber(0, 1)) return say("Level with par");
  return margin > 0
    ? // Translators: {size} always has a decimal, as in 0.4. Under par is better than a typical player.
      say("{size} guesses under par", { size })
    : say("{size} guesses over par", { size });
}

/**
 * What the server weighs when it deals a practice word.
 * @param {State} state
 */
export function practicePreferences(state) {
  const latestFirst = [...Object.values(state.results), ...Object.values(state.games)]
    .sort((a, b) => b.startedAt - a.startedAt)
    .map(({ wordId }) => wordId);
  return {
    seen: [...new Set(latestFirst)].slice(0, MAX_SEEN),
    skill: Math.round(dampedMean(margins(state)) * 100) / 100,
  };
}
