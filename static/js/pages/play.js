// Keeps the board and keys in step with the saved game. What follows Enter is in play/.
/** @import { GameRef } from "../core/types.js" */
import { chooseGame, progress } from "../core/game.js";
import { startGuessing } from "../play/guessing.js";
import { startTyping } from "../session/typing.js";
import { createBoard } from "../ui/board.js";
import { byId, showModal } from "../ui/dom.js";
import { createKeyboard, listenToKeys } from "../ui/keyboard.js";
import { toast } from "../ui/messages.js";
import { startPage } from "./page.js";

const page = startPage();
const { config, store } = page;
const token = new URLSearchParams(location.search).get("t")?.slice(0, 40) ?? "";
let ref = chooseGame(config, store.state(), token);
const current = () => progress(store.state(), ref);
let board = createBoard(byId("board"), ref.puzzle);
let rowsShown = current().guesses.length;

const typing = startTyping({
  room: () => (current().over ? 0 : ref.puzzle.length),
  submit: (word) => submit(word),
  refuse,
  changed: drawBoard,
});

const keyboard = createKeyboard(byId("keyboard"), typing.press);

/** @param {string} message */
function refuse(message) {
  toast(message);
  board.shake(current().guesses.length);
}

function drawBoard() {
  board.draw(current().guesses, typing.draft(), typing.isPending());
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

/** @param {GameRef} next Takes the board. Letters already typed stay. */
function open(next) {
  ref = next;
  board = createBoard(byId("board"), ref.puzzle);
  rowsShown = current().guesses.length;
  store.refresh();
}

page.gameKey = () => ref.key;
store.subscribe(draw);
draw();
const submit = startGuessing(page, { ref: () => ref, open, refuse, typing });
listenToKeys(byId("board"), typing.press);

const rules = byId("rules");
function leaveRules() {
  if (!store.state().settings.rulesSeen) store.set({ rulesSeen: true });
}
// The close event comes late, and a quick reload would lose it.
rules.onsubmit = rules.onclose = leaveRules;
if (!store.state().settings.rulesSeen) {
  byId("board").focus();
  showModal(rules);
}
