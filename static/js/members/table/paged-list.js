// Which of a long list of members to show.
import { say } from "../../language/wording.js";
import { button, statusLine } from "../../ui/controls.js";
import { nameSearch } from "../name-search.js";

/** @typedef {{name: string, you: boolean}} NamedRow */

/**
 * The first rows whose names match. The member's own is among them, however far down it is.
 * @type {<T extends NamedRow>(rows: T[], limit: number, query: string) => {shown: T[], left: number}}
 */
export function firstRows(rows, limit, query) {
  const matches = nameSearch(query);
  const found = rows.filter(({ name }) => matches(name));
  const shown = found.filter(({ you }, index) => index < limit || you);
  return { shown, left: found.length - shown.length };
}

/**
 * Fills a list a page at a time.
 * @template {NamedRow} T
 * @param {HTMLElement} section Takes the button for more.
 * @param {HTMLElement} list
 * @param {number} pageSize
 * @param {(row: T) => HTMLElement} drawRow
 */
export function createPagedList(section, list, pageSize, drawRow) {
  /** @type {T[]} */
  let rows = [];
  let [limit, query] = [pageSize, ""];
  const status = statusLine();
  const more = button(say("Show more"), () => {
    const firstNew = limit;
    limit *= 3;
    draw();
    // Reading goes on from the first new row, and the button may have gone.
    const row = /** @type {HTMLElement} */ (list.children[firstNew]);
    row.tabIndex = -1;
    row.focus();
  });
  more.hidden = true;
  section.append(status, more);

  function draw() {
    const { shown, left } = firstRows(rows, limit, query);
    list.replaceChildren(...shown.map(drawRow));
    status.textContent = rows.length && !shown.length ? say("Nobody here has that name.") : "";
    more.hidden = !left;
  }

  return {
    /** @param {T[]} latest */
    show(latest) {
      // Drawing the same again would lose a screen reader's place.
      if (JSON.stringify(latest) === JSON.stringify(rows)) return;
      rows = latest;
      draw();
    },
    /** @param {string} name */
    search(name) {
      [limit, query] = [pageSize, name];
      draw();
    },
  };
}
