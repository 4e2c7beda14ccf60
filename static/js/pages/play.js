// Just enough to show the board and type. What happens after Enter is in turns.js.
/** @import { Slot } from "../core/types.js" */
import { chooseSlot, progress } from "../core/game.js";
import { startTyping } from "../session/typing.js";
import { createBoard } from "../ui/board.js";
import { byId, showModal } from "../ui/dom.js";
import { createKeyboard, listenToKeys } from "../ui/keyboard.js";
import { toast } from "../ui/messages.js";
import { startShell } from "./shell.js";

const shell = startShell();
const { config, store } = shell;
const token = new URLSearchParams(location.search).get("t")?.slice(0, 40) ?? "";
let slot = chooseSlot(config, store.state(), token);
const current = () => progress(store.state(), slot);
let board = createBoard(byId("board"), slot.puzzle);
let rowsShown = current().guesses.length;

const typing = startTyping({
  room: () => (current().over ? 0 : slot.puzzle.length),
  submit: async (word) => (await (await turns)?.submit(word)) ?? false,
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

/** @param {Slot} next Takes the board. Letters already typed stay. */
function open(next) {
  slot = next;
  board = createBoard(byId("board"), slot.puzzle);
  rowsShown = current().guesses.length;
  store.refresh();
}

shell.slot = () => slot;
store.subscribe(draw);
draw();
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

const turns = shell
  .load(import("./turns.js"))
  .then((module) => module?.startTurns(shell, { slot: () => slot, open, refuse, typing }));
