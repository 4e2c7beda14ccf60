// Gives the pupil her word: by voice, or else as look, cover, write.
/** @import { Page } from "../pages/page.js" */
/** @import { Puzzle } from "../rules/types.js" */
import { say } from "../language/wording.js";
import { button } from "../ui/controls.js";
import { currentDialog, el, icon, setText } from "../ui/dom.js";
import { languageOfWords } from "./keys.js";
import { createVoice } from "./voice.js";

const SPEAKER = "M4 9v6h4l5 4V5L8 9zM16.5 8.5a5 5 0 0 1 0 7M19 6a8.5 8.5 0 0 1 0 12";
const BLANK = /_{3,}/;

/** @param {string} clue */
function withBlanks(clue) {
  // Translators: Spoken in a sentence, in place of the word that a pupil has to spell.
  const blank = () => el("span", { class: "blank", role: "img", "aria-label": say("the word") });
  return clue.split(BLANK).flatMap((part, index) => (index ? [blank(), part] : [part]));
}

/**
 * The word is in the page only while she looks at it, and once she has finished it.
 * @param {Page} page
 * @param {() => void} onLook So that what she has typed is cleared, and nothing can be copied.
 */
export function createPrompt({ config, store }, onLook) {
  /** @type {Puzzle | undefined} */
  let puzzle;
  let [isBegun, isOver, isLooking, isPresented] = [false, false, false, false];
  // Chosen for each word, so that a voice that comes late does not change the one under way.
  let bySight = false;

  const voice = createVoice(languageOfWords(config), () => present());
  const word = el("p", { class: "the-word", translate: "no", dir: "auto" });
  const main = button("", act, "button primary");
  const other = button("", changeWay, "other-way");
  const sentence = el("p", { class: "sentence", dir: "auto" });
  const step = el("p");
  const node = el(
    "div",
    { id: "prompt" },
    el("div", { "aria-live": "polite" }, step, word),
    el("div", { class: "actions" }, main, other),
    sentence,
  );

  function speak() {
    const { say: text = "", sentence: whole } = puzzle ?? {};
    voice.speak(whole ? [text, whole, text] : [text]);
  }

  function look() {
    [bySight, isLooking] = [true, true];
    voice.stop();
    onLook();
  }

  function act() {
    if (!bySight) speak();
    else if (isLooking) isLooking = false;
    else look();
    draw();
  }

  function changeWay() {
    store.set({ spellBySight: !bySight });
    if (bySight) {
      [bySight, isLooking] = [false, false];
      speak();
    } else look();
    draw();
  }

  /** Once for each word, when it is known whether there is a voice. Again if that fails. */
  function present() {
    const status = voice.status();
    const isWaiting = isOver || !puzzle || status === "loading" || currentDialog();
    if (!isWaiting && !bySight) {
      // One who is writing already is not interrupted.
      if (status !== "ready") [bySight, isLooking] = [true, !isBegun];
      else if (!isPresented) speak();
      isPresented = true;
    }
    draw();
  }
  addEventListener("close", present, { capture: true });

  function draw() {
    const status = voice.status();
    setText(word, isOver || isLooking ? (puzzle?.say ?? "") : "");
    const instruction = isLooking ? say("Look at the word, then cover it.") : say("Now write it.");
    setText(step, bySight && puzzle && !isOver ? instruction : "");
    const label = isLooking ? say("Cover it") : say("Look again");
    main.replaceChildren(...(bySight ? [label] : [icon(SPEAKER), say("Hear the word")]));
    other.textContent = bySight ? say("Listen instead") : say("I can’t hear it");
    main.hidden = isOver || !puzzle;
    other.hidden = main.hidden || (bySight && (status === "none" || status === "loading"));
  }

  return {
    node,
    /** @type {(next: Puzzle, state: {isBegun: boolean, isOver: boolean}) => void} */
    open(next, state) {
      voice.stop();
      puzzle = next.say ? next : undefined;
      const isSilent = voice.status() === "none" || voice.status() === "failed";
      bySight = isSilent || store.state().settings.spellBySight === true;
      ({ isBegun, isOver } = state);
      [isLooking, isPresented] = [bySight && !isBegun, false];
      sentence.replaceChildren(...(isOver ? [next.sentence ?? ""] : withBlanks(next.clue ?? "")));
      present();
    },
    /** She has begun to write. Returns whether the word was showing. */
    cover() {
      const wasLooking = isLooking;
      [isBegun, isLooking] = [true, false];
      if (wasLooking) draw();
      return wasLooking;
    },
    finish() {
      if (isOver) return;
      [isOver, isLooking] = [true, false];
      sentence.textContent = puzzle?.sentence ?? "";
      draw();
    },
  };
}
