/** @import { Statistics } from "../statistics/statistics.js" */
import { say, sayCount } from "../language/wording.js";
import { el } from "./dom.js";

export const TAB_NAMES = { daily: say("Daily"), other: say("Other games") };

/** @type {(statistics: Statistics, forPupils?: boolean) => HTMLElement} */
export function figures({ played, winRate, currentStreak, maxStreak }, forPupils) {
  const pairs = Object.entries({
    // Translators: A number of games. These four labels have a quarter of a phone's width each.
    [say("Played")]: played,
    ...(!forPupils && { [say("Win %")]: winRate }),
    [say("Current streak")]: currentStreak,
    [say("Max streak")]: maxStreak,
  }).map(([name, value]) => el("div", {}, el("dt", {}, name), el("dd", {}, String(value))));
  return el("dl", { class: played > 999 ? "figures long" : "figures" }, ...pairs);
}

/** @type {(tries: string, count: number) => string} */
const describeBar = (tries, count) =>
  tries === "fail"
    ? sayCount("Not solved: 1 game", "Not solved: {count} games", count)
    : // Translators: Spoken for a bar of the chart. {tries} is a number of tries.
      sayCount("Solved in {tries}: 1 game", "Solved in {tries}: {count} games", count, { tries });

/**
 * @param {string} label
 * @param {Record<string, number>} counts By tries, and "fail".
 * @param {string} [own] The bar of the game on show.
 */
export function histogram(label, counts, own) {
  const most = Math.max(1, ...Object.values(counts));
  const rows = Object.entries(counts).map(([tries, count]) => {
    const bar = el("span", { class: "histogram-bar", "aria-hidden": "true" }, String(count));
    bar.style.setProperty("--share", `${(100 * count) / most}%`);
    return el(
      "li",
      { "aria-current": tries === own && "true" },
      // Translators: The row of lost games, below rows 1 to 6 of a chart. Four letters at most.
      el("span", { "aria-hidden": "true" }, tries === "fail" ? say("Fail") : tries),
      count > 0 && bar,
      el("span", { class: "spoken" }, describeBar(tries, count)),
    );
  });
  return el("ul", { class: "histogram", "aria-label": label }, ...rows);
}
