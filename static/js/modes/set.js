// A curator's list of words, played one after another, at set/<id>.
/** @import { Page } from "../pages/page.js" */
/** @import { Mode } from "../play/mode.js" */
/** @import { Puzzle } from "../rules/types.js" */
import { addToolbarButton, toggleControl } from "../board/toolbar.js";
import { showSetSummary } from "../dialogs/set-summary/index.js";
import { say } from "../language/wording.js";
import { describeShape } from "../rules/shape.js";
import {
  currentWord,
  hasLostPlace,
  moveTo,
  nextWord,
  setOf,
  startAgain,
  wordsOf,
} from "../storage/set-progress.js";
import { showConfirmation } from "../ui/dialog.js";
import { announce } from "../ui/messages.js";

/** @type {(page: Page, puzzle: Puzzle) => string} */
const title = (page, puzzle) =>
  say("{title}: word {number} of {total}", {
    title: setOf(page).title,
    number: Number(puzzle.set?.position),
    total: setOf(page).puzzles.length,
  });

/** @param {Page} page */
const nextLabel = (page) =>
  nextWord(page.store.state(), setOf(page)) ? say("Next") : say("Summary");

/** @param {Page} page */
const restart = (page) => page.store.update((state) => startAgain(state, setOf(page), Date.now()));

/**
 * @param {object} options
 * @param {(page: Page) => boolean} [options.mayRestart]
 * @param {string} [options.restartNote] What starting again means.
 * @returns {Mode}
 */
export function createSetMode({ mayRestart = () => true, restartNote } = {}) {
  /** @param {Page} page */
  function goToNext(page) {
    const { config, store } = page;
    const set = setOf(page);
    const next = nextWord(store.read(), set);
    if (next) return store.update((state) => moveTo(state, set, next.puzzle.wordId));
    const results = wordsOf(store.state(), set).flatMap(({ result }) => result ?? []);
    showSetSummary(set.title, results, config.root, () => restart(page), restartNote);
  }

  /** @param {Page} page */
  const confirmRestart = (page) =>
    showConfirmation("start-again", {
      question: say("Start again?"),
      consequence: restartNote ?? say("The list goes back to its first word, with empty boards."),
      no: say("Keep playing"),
      yes: say("Start again"),
      act: () => restart(page),
    });

  return {
    firstGame(page) {
      const { store } = page;
      const set = setOf(page);
      const next = hasLostPlace(store.state(), set) && nextWord(store.state(), set);
      if (next) store.update((state) => moveTo(state, set, next.puzzle.wordId));
      return currentWord(store.state(), set);
    },

    start(page, area) {
      const { store } = page;
      const again = addToolbarButton(say("Start again"), () => confirmRestart(page));
      const next = addToolbarButton("", () => goToNext(page));
      next.classList.add("primary");

      /** The current word is in the store, so every tab follows the one that moved on. */
      function draw() {
        const ref = currentWord(store.state(), setOf(page));
        if (ref.key !== area.ref().key) {
          area.typing.abandon();
          area.typing.clear();
          area.open(ref);
          announce(`${title(page, ref.puzzle)}. ${describeShape(ref.puzzle)}`);
        }
        next.textContent = nextLabel(page);
        toggleControl(next, !!area.current().result);
        const words = wordsOf(store.state(), setOf(page));
        toggleControl(again, words.some(({ game, result }) => game ?? result) && mayRestart(page));
      }

      store.subscribe(draw);
      draw();
    },

    // A curator has replaced or removed the word, and the server has the set as it is now.
    replacePuzzle: () => location.reload(),

    title,

    card: (page, _key, area) =>
      area && { next: () => goToNext(page), nextLabel: nextLabel(page), isSeries: true },

    statisticsTab: "other",
  };
}

export default createSetMode();
