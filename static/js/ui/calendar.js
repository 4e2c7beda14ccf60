/** @import { Status } from "../core/game.js" */
import { weeksOf } from "../core/dates.js";
import { formatDate, say } from "../core/wording.js";
import { el } from "./dom.js";

/** @typedef {{href: string, status: Status | undefined, isToday: boolean}} Playable */

/** @type {Record<Status, {look: string, sign: string, name: string}>} */
const STATUSES = {
  // Translators: Of a day's game, spoken after its date. So are "lost" and "in progress".
  won: { look: "correct", sign: "✓", name: say("won") },
  lost: { look: "absent", sign: "✕", name: say("lost") },
  "in progress": { look: "present", sign: "…", name: say("in progress") },
};

/** @type {(date: string, playable: Playable | "off" | null) => HTMLElement} */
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
      class: `day ${status ? STATUSES[status].look : ""}`,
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
 * @param {(date: string) => Playable | "off" | null} lookUp
 */
export function drawMonth(body, month, lookUp) {
  const focused = body.querySelector(":focus")?.getAttribute("href");
  const weeks = weeksOf(month).map((week) =>
    el("tr", {}, ...week.map((date) => el("td", {}, date && day(date, lookUp(date))))),
  );
  body.replaceChildren(...weeks);
  [...body.querySelectorAll("a")].find((link) => link.getAttribute("href") === focused)?.focus();
}
