import { formatMonth } from "../language/wording.js";
import { nextMonth } from "../rules/dates.js";
import { byId, el } from "./dom.js";

/**
 * Runs partials/months.html. The month is kept in the URL's hash, so that Back returns to it.
 * @param {string} firstDate
 * @param {() => string} today
 * @param {() => unknown} changed
 */
export function createMonthPicker(firstDate, today, changed) {
  const picker = /** @type {HTMLSelectElement} */ (byId("month"));

  /** @param {string} chosen The month to show, if there is such a one. */
  function list(chosen = picker.value) {
    picker.replaceChildren();
    for (let month = firstDate.slice(0, 7); month <= today(); month = nextMonth(month, 1)) {
      picker.append(el("option", { value: month }, formatMonth(month)));
    }
    picker.value = chosen;
    if (!picker.value) picker.value = today().slice(0, 7);
    markEnds();
  }

  /** Not `disabled`, which would drop the focus on reaching the first or last month. */
  function markEnds() {
    byId("earlier").setAttribute("aria-disabled", String(picker.selectedIndex === 0));
    byId("later").setAttribute("aria-disabled", String(picker.selectedIndex === picker.length - 1));
  }

  /** @param {number} step */
  function turn(step) {
    if (!picker.options[picker.selectedIndex + step]) return;
    picker.selectedIndex += step;
    history.replaceState(null, "", `#${picker.value}`);
    markEnds();
    changed();
  }

  picker.onchange = () => turn(0);
  byId("earlier").onclick = () => turn(-1);
  byId("later").onclick = () => turn(1);
  list(location.hash.slice(1));
  return { month: () => picker.value, list };
}
