/** @import { Statistics } from "../core/statistics.js" */
/** @import { Result } from "../core/types.js" */
import { describeSkill } from "../core/skill.js";
import { formatShortDate, MODE_NAMES } from "../core/wording.js";
import { button, showDialog } from "./dialog.js";
import { el, svg } from "./dom.js";
import { figures, histogram } from "./figures.js";

/** @typedef {"daily" | "other"} View */

/** @param {number[]} trend */
function trendPlot(trend) {
  const reach = Math.max(0.5, ...trend.map(Math.abs));
  const points = trend.map(
    (skill, index) => `${2 + (116 * index) / (trend.length - 1)},${22 - (20 * skill) / reach}`,
  );
  const label = `Trend over ${trend.length} games, from ${describeSkill(trend[0]).toLowerCase()}`;
  return svg(
    "svg",
    { class: "trend", viewBox: "0 0 120 44", role: "img", "aria-label": label },
    svg("line", { x1: 0, x2: 120, y1: 22, y2: 22 }),
    svg("polyline", { points: points.join(" ") }),
  );
}

/** @param {number[]} trend */
function skillSection(trend) {
  const skill = trend.at(-1);
  return el(
    "div",
    {},
    el("h3", {}, "Skill"),
    el(
      "div",
      { class: "line" },
      el("p", {}, skill === undefined ? "Finish a game to find out." : describeSkill(skill)),
      trend.length > 1 && trendPlot(trend),
    ),
    el("p", { class: "aside" }, "Par is how many guesses a typical player needs for a word."),
  );
}

/** @type {(result: Result, reopen: () => unknown) => HTMLElement} */
function recentGame({ word, mode, date, won, tries, maxTries }, reopen) {
  const day = date ? `, ${formatShortDate(date)}` : "";
  return el(
    "li",
    {},
    el(
      "button",
      { class: "line", onclick: reopen },
      el(
        "span",
        {},
        el("b", { translate: "no" }, word),
        " ",
        el("span", { class: "aside" }, MODE_NAMES[mode] + day),
      ),
      " ",
      `${won ? tries : "X"}/${maxTries}`,
    ),
  );
}

/**
 * @param {object} actions
 * @param {(view: View) => void} actions.choose
 * @param {(key: string) => unknown} actions.reopen
 * @param {() => void} actions.more
 * @param {() => unknown} actions.backUp
 */
export function showStatisticsDialog({ choose, reopen, more, backUp }) {
  const views = {
    daily: button("Daily", () => choose("daily"), ""),
    other: button("Other games", () => choose("other"), ""),
  };
  const numbers = el("div", { class: "stack" });
  const list = el("ul", { class: "rows recent" });
  const older = button("Show older games", more, "chip");
  const recent = el("div", {}, el("h3", {}, "Recent games"), list, older);
  const dialog = showDialog(
    "statistics",
    ["Statistics"],
    el("div", { class: "views" }, views.daily, views.other),
    numbers,
    button("Back up or restore", backUp),
    recent,
  );
  /** @type {Map<string, HTMLElement>} Rows are kept, so that the focus can return to one. */
  const rows = new Map();

  /**
   * @param {object} shown
   * @param {View} shown.view
   * @param {Statistics} shown.statistics
   * @param {number[]} shown.trend
   * @param {[string, Result][]} shown.games Latest first.
   * @param {boolean} shown.hasOlder
   */
  function draw({ view, statistics, trend, games, hasOlder }) {
    for (const [name, node] of Object.entries(views)) {
      node.setAttribute("aria-pressed", String(name === view));
    }
    numbers.replaceChildren(
      figures(statistics),
      histogram("Guesses", statistics.histogram),
      skillSection(trend),
    );
    const wanted = games.map(([key, result]) => {
      const row = rows.get(key) ?? recentGame(result, () => reopen(key));
      rows.set(key, row);
      return row;
    });
    const focusedRow =
      older === document.activeElement
        ? wanted[list.children.length]
        : wanted.find((row) => row.contains(document.activeElement));
    list.replaceChildren(...wanted);
    focusedRow?.querySelector("button")?.focus();
    recent.hidden = !games.length;
    older.hidden = !hasOlder;
  }

  return { dialog, draw };
}
