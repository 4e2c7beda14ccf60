// Everyone's boards on the projector: colours, and never a letter.
/** @import { Color } from "../rules/types.js" */
/** @import { Racer, Scene } from "./types.js" */
import { say } from "../language/wording.js";
import { STATES } from "../rules/game.js";
import { el } from "../ui/dom.js";
import { fitBoards } from "./layout.js";
import { describeTries } from "./parts.js";

// A spelling word's length is not given away. A longer attempt gets narrower tiles.
const SPELLING_TILES = 8;

/** @type {(racer: Racer) => string} */
const describe = ({ rows, won }) =>
  won ? say("Solved: {tries}", { tries: describeTries(rows.length) }) : describeTries(rows.length);

/** @type {(colors: string | undefined, length: number) => HTMLElement[]} */
const tiles = (colors, length) =>
  Array.from(colors ?? " ".repeat(length), (color, index) => {
    const tile = el("div", { class: `tile ${STATES[/** @type {Color} */ (color)] ?? ""}`.trim() });
    tile.style.setProperty("--delay", `${index * 60}ms`);
    return tile;
  });

/**
 * Only what has changed is drawn again, so that each new row flips once.
 * @param {HTMLElement} list
 * @returns {(scene: Scene) => void}
 */
export function createBoards(list) {
  /** @type {Map<number, HTMLElement>} */
  const items = new Map();
  let position = -1;
  let shape = { across: 0, down: 0 };

  function fit() {
    const { columns, tile } = fitBoards(items.size, shape, {
      width: list.clientWidth,
      height: list.clientHeight,
    });
    list.style.cssText = `--columns:${columns};--cell:${tile}px;--across:${shape.across}`;
    // What scrolls must take the focus, for the arrow keys.
    if (list.scrollHeight > list.clientHeight) list.tabIndex = 0;
    else list.removeAttribute("tabindex");
  }
  new ResizeObserver(fit).observe(list);

  /** @type {(racer: Racer, length: number) => HTMLElement} */
  function add({ id }, length) {
    const rows = Array.from({ length: shape.down }, () =>
      el("div", { class: "row" }, ...tiles(undefined, length)),
    );
    const board = rows.length > 0 && el("div", { class: "board", role: "img" }, ...rows);
    const item = el("li", { "data-member": id }, el("bdi", { translate: "no" }), board);
    items.set(id, list.appendChild(item));
    return item;
  }

  return ({ racers = [], puzzle, ...scene }) => {
    const isNewWord = scene.position !== position;
    position = scene.position;
    shape = { across: puzzle?.length || SPELLING_TILES, down: puzzle?.maxTries ?? 0 };
    const present = new Set(racers.map(({ id }) => id));
    for (const [id, item] of items) {
      if (isNewWord || !present.has(id)) items.delete(id) && item.remove();
    }
    for (const racer of racers) {
      const item = items.get(racer.id) ?? add(racer, puzzle?.length ?? 0);
      item.children[0].textContent = racer.name;
      item.style.setProperty("--letters", String(racer.name.length));
      item.classList.toggle("solved", !!racer.won);
      const board = item.querySelector(".board");
      board?.setAttribute("aria-label", describe(racer));
      racer.rows.forEach((colors, index) => {
        const row = board?.children[index];
        if (!row || row.matches(".revealed")) return;
        row.className = "row revealed";
        row.replaceChildren(...tiles(colors, 0));
      });
    }
    fit();
  };
}
