/** @import { Page } from "../pages/page.js" */
/** @import { PlayArea } from "../play/area.js" */
/** @import { Guess } from "../rules/types.js" */
import { createTyping } from "../input/typing.js";
import { say, sayCount } from "../language/wording.js";
import { isWon, progress } from "../rules/game.js";
import { challengeKey } from "../rules/saved-games.js";
import { sentMove } from "../storage/sent-moves.js";
import { byId, el } from "../ui/dom.js";
import { announce, toast } from "../ui/messages.js";
import { createKeyboards } from "./keyboards.js";
import { keysOf } from "./keys.js";
import { createPrompt } from "./prompt.js";
import { advise, describeAttempt, spellingRow } from "./row.js";

const MOST_LETTERS = 20;
// Marks too, as on the server.
const LONGEST = 45;

/** @type {(text: string) => number} */
const countLetters = (text) => text.replace(/[ '-]/g, "").length;

/**
 * The play area of a word that is heard and spelt. Its rows are as long as what is typed in them.
 * @param {Page} page
 * @param {(word: string, signal: AbortSignal) => Promise<boolean>} submit
 * @param {() => void} [goOn] What Enter does once the word is finished.
 * @returns {PlayArea}
 */
export function createSpellingArea(page, submit, goOn) {
  const { config, store, mode } = page;
  const { puzzle } = config;
  let ref = mode.firstGame?.(page) ?? { key: challengeKey(puzzle.wordId), puzzle };
  const current = () => progress(store.state(), ref);
  const sent = () => sentMove(store.state(), ref);
  const board = byId("board");
  const advice = el("p", { id: "advice" });
  let rowsShown = 0;
  /** @type {Set<() => void>} */
  const listeners = new Set();

  const typing = createTyping({
    maxLength: () => (current().over || !ref.puzzle.say ? 0 : LONGEST),
    anyLength: true,
    hasSpaceAfter: () => false,
    sent,
    submit: send,
    reject: toast,
    onChange: drawBoard,
  });
  const prompt = createPrompt(page, () => {
    typing.clear();
    drawBoard();
  });
  const keyboards = createKeyboards(config, press);

  /** @param {string} key */
  function press(key) {
    if (current().over) return key === "enter" ? goOn?.() : undefined;
    if (prompt.cover() && key === "enter") return;
    const isFull = countLetters(typing.draft()) >= MOST_LETTERS;
    const isStraySpace = key === " " && /(^| )$/.test(typing.draft());
    if (!isStraySpace && !(isFull && key.length === 1)) typing.press(key);
  }

  /** @type {typeof submit} */
  async function send(typed, signal) {
    const word = typed.trim();
    if (!countLetters(word)) toast(say("Write the word first"));
    else if (current().guesses.some(({ guess }) => guess === word)) {
      toast(say("You have already tried that word"));
    } else return submit(word, signal);
    return false;
  }

  function drawBoard() {
    const { guesses, over } = current();
    const rows = Array.from({ length: ref.puzzle.maxTries }, (_, index) => {
      const isActive = !over && index === guesses.length;
      const row = spellingRow(guesses[index] ?? { guess: isActive ? typing.draft() : "" });
      row.setAttribute("role", "group");
      row.setAttribute("aria-label", say("Row {number}", { number: index + 1 }));
      row.classList.toggle("active", isActive);
      row.classList.toggle("pending", isActive && (!!typing.waitingFor() || !!sent()));
      return row;
    });
    board.style.setProperty("--columns", `${Math.max(8, ...rows.map((r) => r.children.length))}`);
    board.replaceChildren(...rows);
    for (const listener of listeners) listener();
  }

  /** @type {(guesses: Guess[], isOver: boolean) => string} */
  function verdict(guesses, isOver) {
    const last = guesses.at(-1);
    if (!last) return "";
    if (isWon(guesses)) return guesses.length === 1 ? say("Right first time!") : say("You got it!");
    if (isOver) return say("Good try. Look at how it is spelt.");
    return advise(last, keysOf(String(ref.puzzle.say), config.alphabet));
  }

  function draw() {
    const { guesses, over } = current();
    const words = (config.set?.puzzles ?? [ref.puzzle]).map((each) => each.say ?? "");
    keyboards.draw(words, store.state().settings.layout);
    advice.textContent = verdict(guesses, over);
    advice.className = isWon(guesses) ? "won" : "";
    if (over) prompt.finish();
    if (guesses.length > rowsShown) {
      const left = ref.puzzle.maxTries - guesses.length;
      const tiles = isWon(guesses) ? "" : describeAttempt(guesses[guesses.length - 1]);
      const tries = over ? "" : sayCount("{count} try left.", "{count} tries left.", left);
      announce(`${tiles} ${advice.textContent} ${tries}`.trim());
    }
    rowsShown = guesses.length;
    drawBoard();
  }

  function show() {
    const { guesses, over } = current();
    rowsShown = guesses.length;
    prompt.open(ref.puzzle, { isBegun: guesses.length > 0 || sent() !== undefined, isOver: over });
  }

  board.closest("main")?.classList.add("spelling");
  board.parentElement?.before(prompt.node);
  board.after(advice);
  byId("shape").textContent = say("Write the word, then press Enter.");
  store.subscribe(draw);
  show();
  draw();

  return {
    typing,
    reject: toast,
    current,
    sent,
    ref: () => ref,
    open(next) {
      ref = next;
      show();
      store.refresh();
    },
    onDraw: (listener) => void listeners.add(listener),
  };
}
