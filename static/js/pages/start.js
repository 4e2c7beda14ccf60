// The first script on a playing page. With its imports and the stylesheet it makes six files,
// which is one round trip, so a player can type while play.js is still on its way.
/** @import { Config } from "../core/types.js" */
import { edit } from "../core/game.js";
import { createBoard } from "../ui/board.js";
import { byId, el, showModal } from "../ui/dom.js";
import { createKeyboard, listenToKeys } from "../ui/keyboard.js";

/** @type {Config} */
const { puzzle } = JSON.parse(byId("config").textContent);
/** @type {string[]} */
const earlyKeys = [];
let draft = "";

/** @param {string} key */
let press = (key) => {
  earlyKeys.push(key);
  if (!earlyKeys.includes("enter")) draft = edit(draft, key, puzzle.length);
  firstBoard.draw([], draft, key === "enter");
};

/** @param {(key: string) => void} next Gets every key from now on, and those pressed so far. */
export function takeKeys(next) {
  press = next;
  for (const key of earlyKeys) next(key);
}

export const firstBoard = createBoard(byId("board"), puzzle);
export const keyboard = createKeyboard(byId("keyboard"), (key) => press(key));
firstBoard.draw([], "", false);
keyboard.draw([]);
listenToKeys(byId("board"), (key) => press(key));

if (document.documentElement.dataset.rules !== "seen") {
  byId("board").focus();
  showModal(byId("rules"));
}

byId("script-play").onerror = () => {
  const reload = el("a", { href: "" }, "Reload");
  byId("notices").append(el("p", { class: "notice" }, "The game could not be loaded. ", reload));
};
