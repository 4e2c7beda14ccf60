/** @import { GameRef } from "../core/types.js" */
/** @import { Page } from "../pages/page.js" */
import { chooseGame, progress } from "../core/game.js";
import { hasSpaceAfter } from "../core/shape.js";
import { startTyping } from "../session/typing.js";
import { createBoard, withAccents } from "../ui/board.js";
import { byId } from "../ui/dom.js";
import { listenToKeys } from "../ui/key-events.js";
import { createKeyboard } from "../ui/keyboard.js";
import { toast } from "../ui/messages.js";

/** @typedef {ReturnType<typeof createPlayArea>} PlayArea */

/**
 * Keeps the board and the keys in step with the saved game and the row being typed.
 * @param {Page} page
 * @param {(word: string, signal: AbortSignal) => Promise<boolean>} submit
 */
export function createPlayArea({ config, store, series }, submit) {
  const token = new URLSearchParams(location.search).get("t")?.slice(0, 40) ?? "";
  let ref = series?.ref() ?? chooseGame(config, store.state(), token);
  const current = () => progress(store.state(), ref);
  let board = createBoard(byId("board"), ref.puzzle);
  let rowsShown = current().guesses.length;
  /** @type {Set<() => void>} */
  const listeners = new Set();

  const room = () => (current().over ? 0 : ref.puzzle.length);
  const typing = startTyping({
    room,
    hasSpaceAfter: (letters) => hasSpaceAfter(ref.puzzle, letters),
    submit,
    refuse,
    changed: drawBoard,
  });
  const keyboard = createKeyboard(byId("keyboard"), config, typing.press);

  /** @param {string} message */
  function refuse(message) {
    toast(message);
    board.shake(current().guesses.length);
  }

  function drawBoard() {
    const { guesses, result } = current();
    board.draw(withAccents(guesses, result?.display), typing.draft(), !!typing.waitingFor());
    for (const listener of listeners) listener();
  }

  function draw() {
    const { guesses } = current();
    if (guesses.length === rowsShown + 1) {
      board.reveal(guesses);
      keyboard.reveal(guesses);
    }
    rowsShown = guesses.length;
    drawBoard();
    keyboard.draw(guesses, store.state().settings.layout);
  }

  store.subscribe(draw);
  draw();
  listenToKeys(byId("board"), config, typing.press, (message) => room() && toast(message));

  return {
    typing,
    refuse,
    current,
    ref: () => ref,
    /** @param {GameRef} next Takes the board. Letters already typed stay. */
    open(next) {
      ref = next;
      board = createBoard(byId("board"), ref.puzzle);
      rowsShown = current().guesses.length;
      store.refresh();
    },
    /** @param {() => void} listener Called whenever the board is drawn. */
    onDraw: (listener) => void listeners.add(listener),
  };
}
