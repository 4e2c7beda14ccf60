/** @import { Result } from "../rules/types.js" */
/** @import { Store } from "../storage/store.js" */
import { say, sayCount } from "../language/wording.js";
import { isDailyGame } from "../rules/saved-games.js";
import { el } from "../ui/dom.js";

/** @type {(points: number) => string} */
export const describePoints = (points) => sayCount("1 point", "{count} points", points);

/** @param {Result} result */
function whyNoPoints(result) {
  if (result.points || !result.won) return "";
  return isDailyGame(result)
    ? say("This day does not count for anyone.")
    : say("A word scores only on its own day.");
}

/**
 * What a daily scored, for its results card.
 * @param {Store} store
 * @param {string} key
 * @param {() => Promise<void>} sync
 * @param {string} tableUrl
 */
export function pointsLine(store, key, sync, tableUrl) {
  const [points, reason] = [el("b"), el("span", { class: "aside" })];
  function draw() {
    const result = store.state().results[key];
    if (result?.points === undefined) return;
    points.textContent = describePoints(result.points);
    reason.textContent = whyNoPoints(result);
  }
  draw();
  // The card can do without them, so a failure is not shown.
  if (!points.textContent) sync().then(draw, draw);
  const link = el("a", { href: tableUrl }, say("See the table"));
  return el("p", { class: "points" }, points, " ", link, " ", reason);
}
