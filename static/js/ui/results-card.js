/** @import { Statistics } from "../core/statistics.js" */
/** @import { Result, Summary } from "../core/types.js" */
import { bucket } from "../core/statistics.js";
import { plural } from "../core/wording.js";
import { scoredRow } from "./board.js";
import { createCopier } from "./copier.js";
import { button, showDialog } from "./dialog.js";
import { el } from "./dom.js";
import { figures, histogram } from "./figures.js";

/**
 * @typedef {object} Actions
 * @property {() => string} shareText
 * @property {boolean} inWords
 * @property {(inWords: boolean) => void} setInWords
 * @property {() => void} playAgain
 * @property {() => unknown} coach
 * @property {() => unknown} challenge
 */

/** @param {Result} result */
const outcome = ({ won, tries, word }) =>
  won
    ? [`Congratulations! Solved in ${plural(tries, "attempt")}.`]
    : ["Better luck next time. The word was: ", el("span", { translate: "no" }, word), "."];

/** @param {Result} result */
function wordAndPar({ word, difficulty, hardMode, hintsUsed, gaveUp }) {
  const facts = [
    difficulty != null && `Difficulty: par ${difficulty.toFixed(1)}`,
    hardMode && "Hard mode",
    hintsUsed && plural(hintsUsed, "hint"),
    gaveUp && "Gave up",
  ];
  return el(
    "p",
    { class: "meaning-head" },
    el("b", { translate: "no" }, word),
    " ",
    el("span", { class: "aside" }, facts.filter(Boolean).join(" · ")),
  );
}

/** @type {(result: Result, actions: Actions) => HTMLElement[]} */
function controls(result, actions) {
  const copier = createCopier("Result to copy");
  const inWords = el("input", {
    type: "checkbox",
    checked: actions.inWords,
    onchange: () => actions.setInWords(inWords.checked),
  });
  return [
    el(
      "div",
      { class: "buttons pinned" },
      button("Share", () => copier.share(actions.shareText()), "button primary"),
      button("Play Again", actions.playAgain),
    ),
    ...copier.nodes,
    el(
      "div",
      { class: "buttons extras" },
      el(
        "div",
        { class: "buttons" },
        button("Copy", () => copier.copy(actions.shareText()), "chip"),
        el("label", { class: "check" }, inWords, "Words only"),
      ),
      !!result.guesses && button("Coach", actions.coach, "chip"),
      button("Challenge a friend with this word", actions.challenge, "chip wide"),
    ),
  ];
}

/** @param {number} seconds */
const clockFace = (seconds) =>
  [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => String(Math.floor(part)).padStart(2, "0"))
    .join(":");

/**
 * The card for a finished game. A past game brings its board, where the latest has statistics.
 * @param {Result} result
 * @param {Actions} actions
 * @param {boolean} isPast
 */
export function showResultCard(result, actions, isPast) {
  const meaning = el("div", { class: "meaning" }, wordAndPar(result));
  const numbers = el("div", { hidden: isPast });
  const own = el("div", { hidden: isPast });
  const histograms = el("div", { class: "histograms", hidden: isPast }, own);
  const countdown = el("p", { class: "countdown aside", hidden: isPast });
  const dialog = showDialog(
    isPast ? "past-game" : "results",
    outcome(result),
    isPast && result.guesses && el("div", { class: "board" }, ...result.guesses.map(scoredRow)),
    meaning,
    numbers,
    histograms,
    ...controls(result, actions),
    countdown,
  );
  dialog.className = "outcome";

  return {
    dialog,
    /** @param {Statistics} statistics */
    showStatistics(statistics) {
      const title = result.mode === "daily" ? "Your dailies" : "Other games";
      numbers.replaceChildren(figures(statistics));
      own.replaceChildren(histogram(title, statistics.histogram, bucket(result)));
    },
    /** @param {Summary} summary */
    showSummary({ definition, note, crowd }) {
      if (definition) meaning.append(el("p", {}, definition));
      if (note) meaning.append(el("p", { class: "note" }, note));
      if (!crowd) return;
      histograms.append(histogram("Everyone", crowd, bucket(result)));
      histograms.hidden = false;
    },
    /** @param {number} seconds */
    showCountdown(seconds) {
      countdown.replaceChildren("Next word in ", el("b", { role: "timer" }, clockFace(seconds)));
    },
    /** @param {string} href */
    offerToday(href) {
      if (countdown.querySelector("a")?.getAttribute("href") === href) return;
      countdown.replaceChildren(el("a", { href }, el("b", {}, "Play today's word")));
    },
  };
}
