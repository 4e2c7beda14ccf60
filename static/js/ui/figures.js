/** @import { Statistics } from "../core/statistics.js" */
import { plural } from "../core/wording.js";
import { el } from "./dom.js";

/** @param {Statistics} statistics */
export function figures({ played, winRate, currentStreak, maxStreak }) {
  const pairs = Object.entries({
    Played: played,
    "Win %": winRate,
    "Current streak": currentStreak,
    "Max streak": maxStreak,
  }).map(([name, value]) => el("div", {}, el("dt", {}, name), el("dd", {}, String(value))));
  return el("dl", { class: "figures" }, ...pairs);
}

/**
 * @param {string} title
 * @param {Record<string, number>} counts By tries, and "fail".
 * @param {string} [own] The bar of the game on show.
 */
export function histogram(title, counts, own) {
  const most = Math.max(1, ...Object.values(counts));
  const bars = Object.entries(counts).map(([tries, count]) => {
    const failed = tries === "fail";
    const bar = el("span", { class: "histogram-bar", "aria-hidden": "true" }, String(count));
    bar.style.setProperty("--share", `${(100 * count) / most}%`);
    const name = `${failed ? "Not solved" : `Solved in ${tries}`}: ${plural(count, "game")}`;
    return el(
      "li",
      { "aria-current": tries === own && "true" },
      el("span", { "aria-hidden": "true" }, failed ? "Fail" : tries),
      bar,
      el("span", { class: "spoken" }, name),
    );
  });
  return el("div", {}, el("h3", {}, title), el("ul", { class: "histogram" }, ...bars));
}
