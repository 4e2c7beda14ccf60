// The page of a set: a curator's list of words, played one after another.
/** @import { Page } from "../pages/page.js" */
/** @import { WordSet } from "../core/sets.js" */
import { currentWord, moveTo, nextWord, startAgain, wordsOf } from "../core/sets.js";
import { describeShape } from "../core/shape.js";
import { say } from "../core/wording.js";
import { startPlaying } from "../play/playing.js";
import { offerControl } from "../ui/bar.js";
import { button } from "../ui/controls.js";
import { showConfirmation } from "../ui/dialog.js";
import { byId } from "../ui/dom.js";
import { announce } from "../ui/messages.js";
import { showSetSummary } from "../ui/set-summary.js";

/** @param {Page} page */
export function startSet(page) {
  const { config, store, member } = page;
  const set = /** @type {WordSet} */ (config.set);
  const restart = () => store.update((state) => startAgain(state, set, Date.now()));

  function goOn() {
    const next = nextWord(store.read(), set);
    if (next) return store.update((state) => moveTo(state, set, next.puzzle.wordId));
    const results = wordsOf(store.state(), set).flatMap(({ result }) => result ?? []);
    showSetSummary(set.title, results, config.root, restart, member?.wording.replaying);
  }

  const confirmRestart = () =>
    showConfirmation("start-again", {
      question: say("Start again?"),
      consequence:
        member?.wording.replaying ?? say("The set goes back to its first word, with empty boards."),
      no: say("Keep playing"),
      yes: say("Start again"),
      act: restart,
    });

  const series = {
    ref: () => currentWord(store.state(), set),
    /** @param {import("../core/types.js").Puzzle} puzzle */
    title: (puzzle) =>
      say("{title}: word {number} of {total}", {
        title: set.title,
        number: Number(puzzle.set?.position),
        total: set.puzzles.length,
      }),
    onward: () => ({
      label: nextWord(store.state(), set) ? say("Next") : say("Summary"),
      go: goOn,
    }),
  };
  page.series = series;
  const area = startPlaying(page);
  const onward = button("", goOn, "chip primary");
  const again = button(say("Start again"), confirmRestart, "chip");
  byId("aids").append(again, onward);

  /** Whichever tab moved on. */
  function follow() {
    const ref = series.ref();
    if (ref.key !== area.ref().key) {
      area.typing.abandon();
      area.typing.clear();
      area.open(ref);
      announce(`${series.title(ref.puzzle)}. ${describeShape(ref.puzzle)}`);
    }
    onward.textContent = series.onward().label;
    offerControl(onward, !!area.current().result);
    const hasBegun = wordsOf(store.state(), set).some(({ game, result }) => game ?? result);
    offerControl(again, hasBegun && (member?.mayReplay(set.puzzles) ?? true));
  }

  store.subscribe(follow);
  follow();
}
