/** @import { Status } from "../../rules/game.js" */
import { formatDate, say } from "../../language/wording.js";
import { weeksOf } from "../../rules/dates.js";
import { el } from "../../ui/dom.js";

/** @typedef {{href: string, status: Status | undefined, isToday: boolean}} PlayableDay */

/** @type {Record<Status, {className: string, sign: string, name: string}>} */
const STATUSES = {
  // Translators: Of a day's game, spoken after its date. So are "lost" and "in progress".
  won: { className: "correct", sign: "✓", name: say("won") },
  lost: { className: "absent", sign: "✕", name: say("lost") },
  "in progress": { className: "present", sign: "…", name: say("in progress") },
};

/** @type {(date: string, playable: PlayableDay | "off" | null) => HTMLElement} */
function day(date, playable) {
  const number = String(Number(date.slice(8)));
  if (!playable) return el("span", { class: "day" }, number);
  if (playable === "off") {
    const label = say("{date}, no word", { date: formatDate(date) });
    return el("span", { class: "day off", role: "img", "aria-label": label }, number);
  }
  const { href, status, isToday } = playable;
  return el(
    "a",
    {
      href,
      class: `day ${status ? STATUSES[status].className : ""}`,
      "aria-label": `${formatDate(date)}, ${status ? STATUSES[status].name : say("not played")}`,
      "aria-current": isToday && "date",
    },
    number,
    status && el("small", { "aria-hidden": "true" }, STATUSES[status].sign),
  );
}

/**
 * @param {HTMLElement} body Of the calendar's table.
 * @param {string} month
 * @param {(date: string) => PlayableDay | "off" | null} lookUp
 */
export function drawMonth(body, month, lookUp) {
  const focused = body.querySelector(":focus")?.getAttribute("href");
  const weeks = weeksOf(month).map((week) =>
    el("tr", {}, ...week.map((date) => el("td", {}, date && day(date, lookUp(date))))),
  );
  body.replaceChildren(...weeks);
  [...body.querySelectorAll("a")].find((link) => link.getAttribute("href") === focused)?.focus();
}
