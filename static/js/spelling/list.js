// A spelling list, at set/<id>.
/** @import { Page } from "../pages/page.js" */
/** @import { PlayArea } from "../play/area.js" */
/** @import { Mode } from "../play/mode.js" */
/** @import { GameRef } from "../rules/types.js" */
import { say } from "../language/wording.js";
import { enterGuess } from "../play/guessing.js";
import { contextOf } from "../play/moves.js";
import { resendWhenOnline } from "../play/resending.js";
import { setOf, startAgain, wordsOf } from "../storage/set-progress.js";
import { button } from "../ui/controls.js";
import { byId, el, showModal } from "../ui/dom.js";
import { announce } from "../ui/messages.js";
import { createSpellingArea } from "./area.js";
import { nextStep, stepsOf } from "./steps.js";
import { showSummary } from "./summary.js";

const DOUBLE_TAP = 350;

/** @type {(page: Page) => GameRef} */
function firstGame(page) {
  const steps = stepsOf(page.store.state(), setOf(page));
  return (steps.find(({ result }) => !result) ?? steps[steps.length - 1]).ref;
}

/** @type {Mode} */
export const spellingList = {
  firstGame,
  savedAs: () => ({ hardMode: false }),
  // A curator has replaced or removed the word, and the server has the list as it is now.
  replacePuzzle: () => location.reload(),
  statisticsTab: "other",
  isOpenedByTap: true,
};

/** The daily's rules are other ones, so these do not count as having seen them. */
function startRules(/** @type {Page} */ { store }) {
  const rules = byId("rules");
  byId("open-rules").onclick = () => showModal(rules);
  rules.onsubmit = rules.onclose = () => store.set({ spellingRulesSeen: true });
  const { rulesSeen, spellingRulesSeen } = store.state().settings;
  if (!rulesSeen && !spellingRulesSeen) showModal(rules);
}

/** @param {Page} page */
export function startSpellingList(page) {
  const { config, store } = page;
  const set = setOf(page);
  const context = contextOf(page);
  startRules(page);
  /** @type {PlayArea} */
  const area = createSpellingArea(
    page,
    (word, signal) => enterGuess(page, area, context, word, signal),
    goOn,
  );
  page.gameKey = () => area.ref().key;

  const next = button("", goOn, "button primary");
  // Holding Enter down must not skip the word that has just been shown.
  next.addEventListener("keydown", (event) => event.repeat && event.preventDefault());
  const nextLine = el("div", { id: "next-step", hidden: true }, next);
  const keyboard = byId("keyboard");
  keyboard.after(nextLine);

  /** @param {GameRef} ref */
  function open(ref) {
    area.typing.abandon();
    area.typing.clear();
    area.open(ref);
    byId("board").focus();
    // The second of two quick taps on Next would land on a key.
    keyboard.style.pointerEvents = "none";
    setTimeout(() => keyboard.style.removeProperty("pointer-events"), DOUBLE_TAP);
    announce(byId("title").textContent);
  }

  function goOn() {
    const step = nextStep(store.read(), set);
    if (step) return open(step.ref);
    const results = wordsOf(store.state(), set).flatMap(({ result }) => result ?? []);
    const restart = () => store.update((state) => startAgain(state, set, Date.now()));
    showSummary(set.title, results, config.root, restart);
  }

  function draw() {
    const steps = stepsOf(store.state(), set);
    const step = steps.find(({ ref }) => ref.key === area.ref().key);
    // This tab or another has started again.
    if (!step) return open(firstGame(page));
    const place = { title: set.title, number: step.number, total: step.total };
    byId("title").textContent = step.ref.puzzle.replay
      ? say("Just for practice: word {number} of {total}", place)
      : say("{title}: word {number} of {total}", place);
    next.textContent = nextStep(store.state(), set) ? say("Next") : say("Summary");
    const hasEnded = nextLine.hidden && step.result;
    nextLine.hidden = !step.result;
    keyboard.classList.toggle("concealed", !!step.result);
    if (hasEnded) next.focus();
  }

  store.subscribe(draw);
  draw();
  resendWhenOnline(area);
  window.postToParentFrame?.(page, area);
  if (!nextStep(store.state(), set)) goOn();
}
