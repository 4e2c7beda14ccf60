/** @import { OpeningBalance, Result } from "../../rules/types.js" */
/** @import { Statistics, StatisticsTab } from "../../statistics/statistics.js" */

import { score } from "../../language/descriptions.js";
import { formatShortDate, say, sayCount } from "../../language/wording.js";
import { stars } from "../../pupils/stars.js";
import { MODE_NAMES } from "../../statistics/mode-names.js";
import { describeMargin } from "../../statistics/par.js";
import { figures, histogram, TAB_NAMES } from "../../ui/charts.js";
import { button } from "../../ui/controls.js";
import { showDialog } from "../../ui/dialog.js";
import { displayWord } from "../../ui/display-word.js";
import { el, svg } from "../../ui/dom.js";

/** @param {number[]} trend */
function trendPlot(trend) {
  const reach = Math.max(0.5, ...trend.map(Math.abs));
  const points = trend.map(
    (margin, index) => `${2 + (116 * index) / (trend.length - 1)},${22 - (20 * margin) / reach}`,
  );
  const label = sayCount(
    "Trend over 1 game. At first: {margin}",
    "Trend over {count} games. At first: {margin}",
    trend.length,
    {
      margin: describeMargin(trend[0]),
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
function parSection(trend) {
  const margin = trend.at(-1);
  return el(
    "div",
    {},
    // Translators: A heading: how the player does beside a typical player.
    el("h3", {}, say("Against par")),
    el(
      "div",
      { class: "line" },
      el(
        "p",
        {},
        margin === undefined ? say("Finish a game to find out.") : describeMargin(margin),
      ),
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
        displayWord("b", result),
        " ",
        el("span", { class: "aside" }, String(set?.title ?? MODE_NAMES[mode]) + day),
      ),
      " ",
      score(result),
    ),
  );
}

/** @param {OpeningBalance} opening */
const describeOpening = ({ played }) =>
  sayCount(
    "Includes 1 game from another site.",
    "Includes {count} games from another site.",
    played,
  );

/**
 * @param {Statistics} statistics
 * @param {OpeningBalance | undefined} brought
 * @param {number[] | null} trend
 */
const charts = (statistics, brought, trend) => [
  brought ? el("p", { class: "aside" }, describeOpening(brought)) : "",
  el(
    "div",
    { class: "stack tight" },
    // Translators: The heading of a chart of games by their number of tries.
    el("h3", {}, say("Guesses")),
    histogram(say("Your tries"), statistics.histogram),
    brought?.bars.length === 0 &&
      el("p", { class: "aside" }, say("The chart has only the games played here.")),
  ),
  trend ? parSection(trend) : "",
];

/**
 * @param {object} actions
 * @param {(tab: StatisticsTab) => void} actions.choose
 * @param {(key: string) => unknown} actions.reopen
 * @param {() => void} actions.more
 * @param {() => unknown} actions.backUp
 * @param {() => unknown} actions.editOpeningBalance
 * @param {string} [actions.backupNote] Shown in place of those two buttons.
 * @param {() => unknown} [actions.linkDevice]
 * @param {boolean} [actions.forPupils]
 */
export function showStatisticsDialog({
  choose,
  reopen,
  more,
  backUp,
  editOpeningBalance,
  backupNote,
  linkDevice,
  forPupils,
}) {
  const tabs = {
    daily: button(TAB_NAMES.daily, () => choose("daily"), ""),
    other: button(TAB_NAMES.other, () => choose("other"), ""),
  };
  const numbers = el("div", { class: "stack" });
  const openingButton = button("", editOpeningBalance);
  openingButton.hidden = !!forPupils;
  const list = el("ul", { class: "rows recent" });
  const older = button(say("Show older games"), more, "chip");
  const recent = el("div", {}, el("h3", {}, say("Recent games")), list, older);
  const linkButton = linkDevice && button(say("Link a device"), linkDevice);
  const dialog = showDialog(
    "statistics",
    [say("Statistics")],
    el("div", { class: "views" }, tabs.daily, tabs.other),
    numbers,
    backupNote
      ? !forPupils && el("p", { class: "aside" }, backupNote)
      : el("div", { class: "buttons" }, openingButton, button(say("Back up or restore"), backUp)),
    linkButton,
    recent,
  );
  /** @type {Map<string, HTMLElement>} Rows are kept, so that the focus can return to one. */
  const rows = new Map();

  /**
   * @param {object} shown
   * @param {StatisticsTab} shown.tab
   * @param {Statistics} shown.statistics
   * @param {OpeningBalance | undefined} shown.opening
   * @param {number[] | null} shown.trend Null where words have no par.
   * @param {[string, Result][]} shown.games Latest first.
   * @param {boolean} shown.hasOlder
   * @param {number} shown.starCount
   */
  function draw({ tab, statistics, opening, trend, games, hasOlder, starCount }) {
    for (const [name, node] of Object.entries(tabs)) {
      node.setAttribute("aria-pressed", String(name === tab));
    }
    const brought = tab === "daily" ? opening : undefined;
    numbers.replaceChildren(
      figures(statistics, forPupils),
      ...(forPupils ? [stars(starCount)] : charts(statistics, brought, trend)),
    );
    // Translators: A button: edit the statistics copied from another site.
    openingButton.textContent = opening ? say("Change what you brought") : say("Bring your streak");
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

  return { dialog, draw, showSave: (/** @type {Node} */ section) => linkButton?.after(section) };
}
