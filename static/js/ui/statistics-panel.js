/** @import { Statistics, View } from "../core/statistics.js" */
/** @import { Opening, Result } from "../core/types.js" */

import { MODE_NAMES } from "../core/mode-names.js";
import { score } from "../core/share-text.js";
import { describeSkill } from "../core/skill.js";
import { formatShortDate, say, sayCount } from "../core/wording.js";
import { button } from "./controls.js";
import { showDialog } from "./dialog.js";
import { el, svg } from "./dom.js";
import { figures, histogram, VIEW_NAMES } from "./figures.js";
import { spelling } from "./spelling.js";

/** @param {number[]} trend */
function trendPlot(trend) {
  const reach = Math.max(0.5, ...trend.map(Math.abs));
  const points = trend.map(
    (skill, index) => `${2 + (116 * index) / (trend.length - 1)},${22 - (20 * skill) / reach}`,
  );
  const label = sayCount(
    "Trend over 1 game. At first: {skill}",
    "Trend over {count} games. At first: {skill}",
    trend.length,
    {
      skill: describeSkill(trend[0]),
    },
  );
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
    el("h3", {}, say("Skill")),
    el(
      "div",
      { class: "line" },
      el("p", {}, skill === undefined ? say("Finish a game to find out.") : describeSkill(skill)),
      trend.length > 1 && trendPlot(trend),
    ),
    el("p", { class: "aside" }, say("Par is how many guesses a typical player needs for a word.")),
  );
}

/** @type {(result: Result, reopen: () => unknown) => HTMLElement} */
function recentGame(result, reopen) {
  const { mode, date, set } = result;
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
        spelling("b", result),
        " ",
        el("span", { class: "aside" }, String(set?.title ?? MODE_NAMES[mode]) + day),
      ),
      " ",
      score(result),
    ),
  );
}

/** @param {Opening} opening */
const describeOpening = ({ played }) =>
  sayCount(
    "Includes 1 game from another site.",
    "Includes {count} games from another site.",
    played,
  );

/**
 * @param {object} actions
 * @param {(view: View) => void} actions.choose
 * @param {(key: string) => unknown} actions.reopen
 * @param {() => void} actions.more
 * @param {() => unknown} actions.backUp
 * @param {() => unknown} actions.bring
 * @param {string} [actions.keeping] Said in place of those two, where the server keeps the games.
 */
export function showStatisticsDialog({ choose, reopen, more, backUp, bring, keeping }) {
  const views = {
    daily: button(VIEW_NAMES.daily, () => choose("daily"), ""),
    other: button(VIEW_NAMES.other, () => choose("other"), ""),
  };
  const numbers = el("div", { class: "stack" });
  const bringButton = button("", bring);
  const list = el("ul", { class: "rows recent" });
  const older = button(say("Show older games"), more, "chip");
  const recent = el("div", {}, el("h3", {}, say("Recent games")), list, older);
  const dialog = showDialog(
    "statistics",
    [say("Statistics")],
    el("div", { class: "views" }, views.daily, views.other),
    numbers,
    keeping
      ? el("p", { class: "aside" }, keeping)
      : el("div", { class: "buttons" }, bringButton, button(say("Back up or restore"), backUp)),
    recent,
  );
  /** @type {Map<string, HTMLElement>} Rows are kept, so that the focus can return to one. */
  const rows = new Map();

  /**
   * @param {object} shown
   * @param {View} shown.view
   * @param {Statistics} shown.statistics
   * @param {Opening | undefined} shown.opening
   * @param {number[] | null} shown.trend Null where words have no par.
   * @param {[string, Result][]} shown.games Latest first.
   * @param {boolean} shown.hasOlder
   */
  function draw({ view, statistics, opening, trend, games, hasOlder }) {
    for (const [name, node] of Object.entries(views)) {
      node.setAttribute("aria-pressed", String(name === view));
    }
    numbers.replaceChildren(
      figures(statistics),
      el(
        "div",
        { class: "stack tight" },
        // Translators: The heading of a chart of games by their number of tries.
        el("h3", {}, say("Guesses")),
        histogram(say("Your tries"), statistics.histogram),
        view === "daily" && opening && el("p", { class: "aside" }, describeOpening(opening)),
      ),
      trend ? skillSection(trend) : "",
    );
    // Translators: A button: edit the statistics copied from another site.
    bringButton.textContent = opening ? say("Change what you brought") : say("Bring your streak");
    const wanted = games.map(([key, result]) => {
      // A restore can put another result under the same key.
      const id = `${key} ${result.finishedAt} ${result.chosenAt}`;
      const row = rows.get(id) ?? recentGame(result, () => reopen(key));
      rows.set(id, row);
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
