/** @import { Page } from "../page.js" */
import { statusOf } from "../../rules/game.js";
import { dailyKey } from "../../rules/saved-games.js";
import { byId } from "../../ui/dom.js";
import { createMonthPicker } from "../../ui/month-picker.js";
import { drawMonth } from "./calendar.js";

/** @param {Page} page */
export function startArchive({ config, store, clock }) {
  const { firstDate = clock.today() } = config;
  const daysOff = new Set(config.daysOff);
  const picker = createMonthPicker(firstDate, clock.today, draw);

  /** @param {string} date */
  function lookUp(date) {
    const today = clock.today();
    if (date < firstDate || date > today) return null;
    if (daysOff.has(date)) return "off";
    const status = statusOf(store.state(), dailyKey(config.puzzle, date));
    return { href: `${config.root}daily/${date}`, status, isToday: date === today };
  }

  function draw() {
    drawMonth(byId("days"), picker.month(), lookUp);
  }

  store.subscribe(draw);
  clock.onNewDay((puzzle) => {
    if (!puzzle) daysOff.add(clock.today());
    picker.list();
    draw();
  });
  draw();
}
