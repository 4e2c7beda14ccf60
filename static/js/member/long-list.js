// Which of a long list of members to show.
import { say } from "../core/wording.js";
import { button, statusLine } from "../ui/controls.js";

/** @typedef {{name: string, you: boolean}} Row */

/** @type {(text: string) => string} */
const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();

/**
 * The first rows with the name sought. The member's own is among them, however far down it is.
 * @type {<T extends Row>(rows: T[], most: number, sought: string) => {shown: T[], left: number}}
 */
export function firstRows(rows, most, sought) {
  const wanted = plain(sought);
  const found = wanted ? rows.filter(({ name }) => plain(name).includes(wanted)) : rows;
  const shown = found.filter(({ you }, index) => index < most || you);
  return { shown, left: found.length - shown.length };
}

/**
 * Fills a list a page at a time.
 * @template {Row} T
 * @param {HTMLElement} section Takes the button for more.
 * @param {HTMLElement} list
 * @param {number} pageSize
 * @param {(row: T) => HTMLElement} drawRow
 */
export function createList(section, list, pageSize, drawRow) {
  /** @type {T[]} */
  let rows = [];
  let [most, sought] = [pageSize, ""];
  const status = statusLine();
  const more = button(say("Show more"), () => {
    const firstNew = most;
    most *= 3;
    draw();
    // Reading goes on from the first new row, and the button may have gone.
    const row = /** @type {HTMLElement} */ (list.children[firstNew]);
    row.tabIndex = -1;
    row.focus();
  });
  more.hidden = true;
  section.append(status, more);

  function draw() {
    const { shown, left } = firstRows(rows, most, sought);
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
    seek(name) {
      [most, sought] = [pageSize, name];
      draw();
    },
  };
}
