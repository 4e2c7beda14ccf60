/** @import { Page } from "../pages/page.js" */
/** @import { GameRef } from "../rules/types.js" */
import { createBoard, withAccents } from "../board/board.js";
import { listenToPhysicalKeyboard } from "../input/physical-keyboard.js";
import { createScreenKeyboard } from "../input/screen-keyboard.js";
import { createTyping } from "../input/typing.js";
import { progress } from "../rules/game.js";
import { challengeKey } from "../rules/saved-games.js";
import { hasSpaceAfter } from "../rules/shape.js";
import { sentMove } from "../storage/sent-moves.js";
import { byId } from "../ui/dom.js";
import { toast } from "../ui/messages.js";

/** @typedef {ReturnType<typeof createPlayArea>} PlayArea */

/**
 * Joins the board to the keyboards, and draws both from the saved game and the row being typed.
 * @param {Page} page
 * @param {(word: string, signal: AbortSignal) => Promise<boolean>} submit
 */
export function createPlayArea(page, submit) {
  const { config, store, mode } = page;
  const { puzzle } = config;
  let ref = mode.firstGame?.(page) ?? { key: challengeKey(puzzle.wordId), puzzle };
  const current = () => progress(store.state(), ref);
  let board = createBoard(byId("board"), ref.puzzle);
  let rowsShown = current().guesses.length;
  /** @type {Set<() => void>} */
  const listeners = new Set();

  const maxLength = () => (current().over ? 0 : ref.puzzle.length);
  const sent = () => sentMove(store.state(), ref);
  const typing = createTyping({
    maxLength,
    hasSpaceAfter: (letters) => hasSpaceAfter(ref.puzzle, letters),
    sent,
    submit,
    reject,
    onChange: drawBoard,
  });
  const keyboard = createScreenKeyboard(byId("keyboard"), config, typing.press);

  /** @param {string} message */
  function reject(message) {
    toast(message);
    board.shake(current().guesses.length);
  }

  function drawBoard() {
    const { guesses, result } = current();
    const isPending = !!typing.waitingFor() || sent() !== undefined;
    board.draw(withAccents(guesses, result?.display), typing.draft(), isPending);
    for (const listener of listeners) listener();
  }

  function draw() {
    const { game, result, guesses } = current();
    // A curator may have changed the tries. A saved game has those that its last guess was told.
    const { maxTries } = result ?? game ?? ref.puzzle;
    if (maxTries !== ref.puzzle.maxTries) {
      ref = { ...ref, puzzle: { ...ref.puzzle, maxTries } };
      board = createBoard(byId("board"), ref.puzzle);
    }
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
  listenToPhysicalKeyboard(
    byId("board"),
    config,
    typing.press,
    (message) => maxLength() && toast(message),
  );

  return {
    typing,
    reject,
    current,
    sent,
    ref: () => ref,
    /** @param {GameRef} next The game to show. Letters already typed stay. */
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
