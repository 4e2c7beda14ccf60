/** @import { CardOptions } from "../../play/mode.js" */
/** @import { Result, Settings, Summary } from "../../rules/types.js" */
/** @import { Statistics } from "../../statistics/statistics.js" */
import { scoredRow, withAccents } from "../../board/board.js";
import { describeHintsUsed } from "../../language/descriptions.js";
import { formatDate, formatNumber, say, sayCount } from "../../language/wording.js";
import { stars } from "../../pupils/stars.js";
import { bucket, crowdTotals, percentage, tabOf } from "../../statistics/statistics.js";
import { figures, histogram, TAB_NAMES } from "../../ui/charts.js";
import { button, disclosure } from "../../ui/controls.js";
import { showDialog } from "../../ui/dialog.js";
import { displayWord } from "../../ui/display-word.js";
import { el, NODE, setText, withNode } from "../../ui/dom.js";
import { noteLinks } from "./note-links.js";
import { shareButtons, shareOptions } from "./share-buttons.js";
import { storyCard } from "./story.js";

/**
 * @typedef {object} CardActions
 * @property {() => string} shareText
 * @property {(action: "share" | "story") => void} count For the publisher's readership.
 * @property {Settings} settings
 * @property {(changed: Settings) => void} change
 * @property {() => void} next
 * @property {(() => unknown) | false} coach False where there is none to offer.
 * @property {(() => unknown) | false} challenge
 * @property {number} [starCount] A pupil's. Her card has stars in place of sharing and figures.
 */

/** @param {Result} result */
function outcome(result) {
  const { won, tries } = result;
  if (!won) {
    const answer = displayWord("span", result);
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
    displayWord("b", result),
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
function crowdSection(crowd, result) {
  const others = crowdTotals(crowd, result);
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
const formatCountdown = (seconds) =>
  [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => String(Math.floor(part)).padStart(2, "0"))
    .join(":");

/**
 * The card for a finished game. A past game shows its board, and the current one statistics.
 * @param {Result} result
 * @param {CardOptions} options
 * @param {CardActions} actions
 * @param {boolean} isPast
 */
export function showResultCard(result, options, actions, isPast) {
  const { nextLabel = say("Play Again"), isSeries, archiveUrl } = options;
  const { starCount } = actions;
  const forPupils = starCount !== undefined;
  const isBrief = isPast || isSeries;
  const word = wordLine(result);
  const par =
    !forPupils &&
    result.difficulty != null &&
    el("p", { class: "par" }, describePar(result.difficulty));
  const meaning = el("div", { class: "meaning" }, word, par);
  const numbers = el("div", { class: "stack tight", hidden: isBrief });
  const extras = el("div", {}, shareOptions(actions));
  const countdown = el("p");
  const back = archiveUrl && el("a", { href: archiveUrl }, say("Back to the archive"));
  const footer = el("div", { class: "next-word aside", hidden: isBrief }, back, countdown);
  const coach = actions.coach ? button(say("Coach"), actions.coach) : null;
  const today = el("a", { class: "button primary today", hidden: true }, say("Play today's word"));
  const share = shareButtons(actions);
  const next = button(nextLabel, actions.next, isSeries ? "button primary" : "button");
  const dialog = showDialog(
    isPast ? "past-game" : "results",
    outcome(result),
    meaning,
    options.note,
    forPupils ? !isPast && stars(starCount, result.won) : share.node,
    isPast &&
      result.guesses &&
      el(
        "div",
        { class: "board" },
        ...withAccents(result.guesses, result.display).map((row) => scoredRow(row, result.pattern)),
      ),
    !forPupils && numbers,
    !forPupils && extras,
    footer,
    el("div", { class: "buttons pinned" }, today, coach, next),
  );
  dialog.className = "outcome";

  return {
    dialog,
    /** @param {() => unknown} link */
    offerLink(link) {
      const why = el("p", { class: "aside" }, say("Keep your streak safe, on any device."));
      numbers.after(el("div", { class: "line" }, why, button(say("Link a device"), link, "chip")));
    },
    focusCoach: () => coach?.focus(),
    /** @param {Statistics} statistics */
    showStatistics(statistics) {
      numbers.replaceChildren(
        el("h3", { class: "ruled" }, TAB_NAMES[tabOf(result)]),
        figures(statistics),
        histogram(say("Your tries"), statistics.histogram, bucket(result)),
      );
    },
    /** @param {Summary} summary */
    showSummary({ display, definition, note, story, crowd, coach: hasCoach }) {
      if (display && display !== result.word) {
        const written = { ...result, display };
        word.querySelector("b")?.replaceWith(displayWord("b", written));
        dialog.querySelector("h2 [translate]")?.replaceWith(displayWord("span", written));
      }
      if (hasCoach === false) coach?.remove();
      if (definition) word.after(el("p", { dir: "auto" }, definition));
      if (note)
        meaning.append(el("p", { class: "note", dir: "auto" }, ...noteLinks(note).map(linkOrText)));
      if (story) share.node.after(storyCard(story, () => actions.count("story")));
      const others = crowd && crowdSection(crowd, result);
      if (others) extras.prepend(others);
    },
    /** @type {(seconds: number, zone: string) => void} */
    showCountdown(seconds, zone) {
      const timer = el("b", { role: "timer" }, formatCountdown(seconds));
      const sentence = say("Next word in {time}, at midnight ({zone}).", { time: NODE, zone });
      countdown.replaceChildren(...withNode(sentence, timer));
    },
    /** @param {string} date */
    showNextDay(date) {
      const day = formatDate(date, { weekday: "long", day: "numeric", month: "long" });
      setText(countdown, say("The next word comes on {day}.", { day }));
    },
    /** @param {string | false} href Of today's word, which is the main button while it waits. */
    offerToday(href) {
      if (href) today.href = href;
      today.hidden = !href;
      countdown.hidden = !!href;
      footer.hidden = isPast || (!!href && !back);
      (forPupils ? next : share.button).classList.toggle("primary", !href);
    },
  };
}
