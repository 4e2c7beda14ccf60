/** @import { Statistics } from "../core/statistics.js" */
/** @import { Result, Settings, Summary } from "../core/types.js" */
import { noteLinks } from "../core/note-links.js";
import { describeHintsUsed } from "../core/share-text.js";
import { bucket, company, percentage, viewOf } from "../core/statistics.js";
import { formatDate, formatNumber, say, sayCount } from "../core/wording.js";
import { scoredRow, withAccents } from "./board.js";
import { button, disclosure } from "./controls.js";
import { showDialog } from "./dialog.js";
import { el, NODE, withNode } from "./dom.js";
import { figures, histogram, VIEW_NAMES } from "./figures.js";
import { sharing, sharingOptions } from "./sharing.js";
import { spelling } from "./spelling.js";

/**
 * @typedef {object} Actions
 * @property {() => string} shareText
 * @property {Settings} settings
 * @property {(changed: Settings) => void} change
 * @property {import("../play/playing.js").Onward} onward
 * @property {boolean} isInSeries Then going on is the main thing, and the figures are left out.
 * @property {(() => unknown) | false} coach False where there is none to offer.
 * @property {(() => unknown) | false} challenge
 * @property {HTMLElement} [points] What a member's game counts for.
 * @property {string | false} archive Its address, for a game that was chosen there.
 */

/** @param {Result} result */
function outcome(result) {
  const { won, tries } = result;
  if (!won) {
    const answer = spelling("span", result);
    return withNode(say("Better luck next time. The word was: {word}.", { word: NODE }), answer);
  }
  return [
    sayCount(
      "Congratulations! Solved in 1 attempt.",
      "Congratulations! Solved in {count} attempts.",
      tries,
    ),
  ];
}

/** @param {Result} result */
function wordLine(result) {
  const { hardMode, hintsUsed, gaveUp } = result;
  const facts = [
    hardMode && say("Hard mode"),
    hintsUsed && describeHintsUsed(hintsUsed),
    // Translators: A label on the results of a game that the player gave up.
    gaveUp && say("Gave up"),
  ];
  return el(
    "p",
    { class: "meaning-head" },
    spelling("b", result),
    " ",
    el("span", { class: "aside" }, facts.filter(Boolean).join(" · ")),
  );
}

/** @param {string | {href: string}} piece */
const linkOrText = (piece) =>
  typeof piece === "string"
    ? piece
    : el("a", { ...piece, target: "_blank", rel: "noopener" }, piece.href);

/** @param {number} par */
const describePar = (par) =>
  say("Difficulty: par {par}, the tries that a typical player needs.", {
    par: formatNumber(par, 1),
  });

/** @type {(crowd: Record<string, number>, result: Result) => HTMLElement | null} */
function everyone(crowd, result) {
  const others = company(crowd, result);
  if (!others) return null;
  const { players, solved } = others;
  const share = percentage(solved, players);
  const line =
    players === 1
      ? say("{solved} of 1 player solved it", { solved })
      : sayCount(
          "{share}% of 1 player solved it",
          "{share}% of {count} players solved it",
          players,
          { share },
        );
  // Translators: A heading: how all players did on this word.
  const heading = [say("Everyone"), " ", el("span", { class: "aside" }, line)];
  const node = disclosure(heading, histogram(say("Everyone’s tries"), crowd, bucket(result)));
  node.classList.add("crowd");
  return node;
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
  const { onward, isInSeries } = actions;
  const isBrief = isPast || isInSeries;
  const word = wordLine(result);
  const par =
    result.difficulty != null && el("p", { class: "par" }, describePar(result.difficulty));
  const meaning = el("div", { class: "meaning" }, word, par);
  const numbers = el("div", { class: "stack tight", hidden: isBrief });
  const further = el("div", {}, sharingOptions(actions));
  const countdown = el("p");
  const back = actions.archive && el("a", { href: actions.archive }, say("Back to the archive"));
  const coach = actions.coach ? button(say("Coach"), actions.coach) : null;
  const dialog = showDialog(
    isPast ? "past-game" : "results",
    outcome(result),
    meaning,
    actions.points,
    sharing(actions),
    isPast &&
      result.guesses &&
      el(
        "div",
        { class: "board" },
        ...withAccents(result.guesses, result.display).map((row) => scoredRow(row, result.pattern)),
      ),
    numbers,
    further,
    el("div", { class: "onward aside", hidden: isBrief }, back, countdown),
    el(
      "div",
      { class: "buttons pinned" },
      coach,
      button(onward.label, onward.go, isInSeries ? "button primary" : "button"),
    ),
  );
  dialog.className = "outcome";

  return {
    dialog,
    focusCoach: () => coach?.focus(),
    /** @param {Statistics} statistics */
    showStatistics(statistics) {
      numbers.replaceChildren(
        el("h3", { class: "ruled" }, VIEW_NAMES[viewOf(result)]),
        figures(statistics),
        histogram(say("Your tries"), statistics.histogram, bucket(result)),
      );
    },
    /** @param {Summary} summary */
    showSummary({ display, definition, note, crowd, coach: hasCoach }) {
      if (display && display !== result.word) {
        const written = { ...result, display };
        word.querySelector("b")?.replaceWith(spelling("b", written));
        dialog.querySelector("h2 [translate]")?.replaceWith(spelling("span", written));
      }
      if (hasCoach === false) coach?.remove();
      if (definition) word.after(el("p", {}, definition));
      if (note) meaning.append(el("p", { class: "note" }, ...noteLinks(note).map(linkOrText)));
      const others = crowd && everyone(crowd, result);
      if (others) further.prepend(others);
    },
    /** @type {(seconds: number, zone: string) => void} */
    showCountdown(seconds, zone) {
      const timer = el("b", { role: "timer" }, clockFace(seconds));
      const sentence = say("Next word in {time}, at midnight ({zone}).", { time: NODE, zone });
      countdown.replaceChildren(...withNode(sentence, timer));
    },
    /** @param {string} date */
    showNextDay(date) {
      const day = formatDate(date, { weekday: "long", day: "numeric", month: "long" });
      const sentence = say("The next word comes on {day}.", { day });
      if (countdown.textContent !== sentence) countdown.textContent = sentence;
    },
    /** @param {string} href */
    offerToday(href) {
      if (countdown.querySelector("a")?.getAttribute("href") === href) return;
      countdown.replaceChildren(el("a", { href }, el("b", {}, say("Play today's word"))));
    },
  };
}
