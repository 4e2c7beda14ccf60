// Keeps the board and keys in step with the saved game. What follows Enter is in turns.js.
/** @import { Slot } from "../core/types.js" */
import { chooseSlot, progress } from "../core/game.js";
import { startTyping } from "../session/typing.js";
import { createBoard } from "../ui/board.js";
import { byId } from "../ui/dom.js";
import { toast } from "../ui/messages.js";
import { startShell } from "./shell.js";
import { firstBoard, keyboard, takeKeys } from "./start.js";
import { startTurns } from "./turns.js";

const shell = startShell();
const { config, store } = shell;
const token = new URLSearchParams(location.search).get("t")?.slice(0, 40) ?? "";
let slot = chooseSlot(config, store.state(), token);
const current = () => progress(store.state(), slot);
let board = slot.puzzle === config.puzzle ? firstBoard : createBoard(byId("board"), slot.puzzle);
let rowsShown = current().guesses.length;

const typing = startTyping({
  room: () => (current().over ? 0 : slot.puzzle.length),
  submit: (word) => submit(word),
  refuse,
  changed: drawBoard,
});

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
const submit = startTurns(shell, { slot: () => slot, open, refuse, typing });
takeKeys(typing.press);

const rules = byId("rules");
function leaveRules() {
  if (!store.state().settings.rulesSeen) store.set({ rulesSeen: true });
}
// The close event comes late, and a quick reload would lose it.
rules.onsubmit = rules.onclose = leaveRules;
if (!rules.hasAttribute("open")) leaveRules();
