import { dailyKey } from "../core/game.js";
import { markOf, nextMonth } from "../core/months.js";
import { formatMonth } from "../core/wording.js";
import { drawMonth } from "../ui/calendar.js";
import { byId, el } from "../ui/dom.js";
import { startPage } from "./page.js";

const { config, store, clock } = startPage();
const { firstDate = clock.today() } = config;
const daysOff = new Set(config.daysOff);
const picker = /** @type {HTMLSelectElement} */ (byId("month"));

/** @param {string} chosen The month to show, if the archive has it. */
function listMonths(chosen) {
  picker.replaceChildren();
  for (let month = firstDate.slice(0, 7); month <= clock.today(); month = nextMonth(month, 1)) {
    picker.append(el("option", { value: month }, formatMonth(month)));
  }
  picker.value = chosen;
  if (!picker.value) picker.value = clock.today().slice(0, 7);
  draw();
}

/** @param {string} date */
function lookUp(date) {
  const today = clock.today();
  if (date < firstDate || date > today) return null;
  if (daysOff.has(date)) return "off";
  const mark = markOf(store.state(), dailyKey(config.puzzle, date));
  return { href: `${config.root}daily/${date}`, mark, isToday: date === today };
}

function draw() {
  drawMonth(byId("days"), picker.value, lookUp);
  // Not `disabled`, which would drop the focus on reaching the first or last month.
  byId("earlier").setAttribute("aria-disabled", String(picker.selectedIndex === 0));
  byId("later").setAttribute("aria-disabled", String(picker.selectedIndex === picker.length - 1));
}

/** @param {number} step */
function turn(step) {
  if (!picker.options[picker.selectedIndex + step]) return;
  picker.selectedIndex += step;
  history.replaceState(null, "", `#${picker.value}`);
  draw();
}

picker.onchange = () => turn(0);
byId("earlier").onclick = () => turn(-1);
byId("later").onclick = () => turn(1);
store.subscribe(draw);
clock.onNewDay((puzzle) => {
  if (!puzzle) daysOff.add(clock.today());
  listMonths(picker.value);
});
// The month is kept in the address, so that Back from a game returns to it.
listMonths(location.hash.slice(1));
