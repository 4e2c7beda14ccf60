/** @import { Guess, Hint, Result } from "../../rules/types.js" */
/** @import { Analysis, Outcome, Turn } from "./comments.js" */
import { scoredRow, withAccents } from "../../board/board.js";
import { tilesOf, tileText } from "../../language/alphabet.js";
import { describeGuess, describeHint } from "../../language/descriptions.js";
import { formatNumber, say, sayAs, sayCount } from "../../language/wording.js";
import { disclosure } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";
import { barShare, describeGame, describeTurn } from "./comments.js";

/** @typedef {Result & {guesses: Guess[]}} ReviewedGame */

const WHOLE_DICTIONARY = say(
  "This word is not one of the usual answers, so every accepted word counts as possible.",
);
const UNRECORDED_HINTS = say(
  "This game was saved without its hints, so the counts and marks leave them out.",
);

/** @type {(name: string, value: Node | string) => HTMLElement} */
const pair = (name, value) => el("div", {}, el("dt", {}, name), el("dd", {}, value));

/** @type {(analysis: Analysis, outcome: Outcome) => HTMLElement} */
function overall({ skill, luck, botTries }, { maxTries }) {
  return el(
    "dl",
    { class: "figures" },
    // Translators: A mark for how well one plays, as against luck.
    skill !== null && pair(say("Skill"), String(skill)),
    luck !== null && pair(say("Luck"), String(luck)),
    pair(
      say("Bot’s tries"),
      botTries > maxTries ? sayAs("the bot’s result", "Lost") : String(botTries),
    ),
  );
}

/**
 * The words left, drawn over a paler bar of those there were a row earlier.
 * @type {(label: string, before: number, after: number, total: number) => HTMLElement}
 */
function wordsLeft(label, before, after, total) {
  const node = el("p", { class: "coach-left" }, label);
  node.style.setProperty("--before", String(barShare(before, total)));
  node.style.setProperty("--after", String(barShare(after, total)));
  return node;
}

/** @type {(turn: Turn, game: ReviewedGame) => HTMLElement} */
function marks({ skill, luck, before, botGuess }, { word, display = word }) {
  // With one word left there was no luck, and the bot's choice is simply the answer.
  const open = before > 1;
  return el(
    "dl",
    { class: "coach-marks" },
    pair(say("Skill"), String(skill)),
    open && pair(say("Luck"), String(luck)),
    open &&
      pair(
        say("Bot’s choice"),
        el(
          "span",
          { class: "coach-word", translate: "no" },
          tileText(botGuess === word ? tilesOf(display).join("") : botGuess),
        ),
      ),
  );
}

/** @type {(count: number) => string} */
const describeLeft = (count) =>
  // Translators: Possible answers that remain, on a narrow bar.
  sayCount("1 left", "{count} left", count);

/**
 * The hints shown for a try, and the words that they left.
 * @type {(hints: Hint[], turns: Turn[], index: number) => HTMLElement | false}
 */
function hintLine(hints, turns, index) {
  const shown = hints.filter((hint) => hint.try === index + 1);
  const { before } = turns[index];
  return (
    shown.length > 0 &&
    el(
      "div",
      { class: "coach-turn coach-hint" },
      el("p", {}, el("b", {}, say("Hint")), " ", shown.map(describeHint).join(" ")),
      wordsLeft(describeLeft(before), turns[index - 1]?.after ?? before, before, turns[0].before),
    )
  );
}

/** @type {(game: ReviewedGame, turns: Turn[]) => HTMLElement} */
function turnList(game, turns) {
  const total = turns[0].before;
  const guesses = withAccents(game.guesses, game.display);
  const rows = turns.map((turn, index) => {
    const solved = game.won && index === turns.length - 1;
    const label = solved ? say("Solved") : describeLeft(turn.after);
    const tiles = scoredRow(guesses[index]);
    // One sentence is quicker to hear than a picture a letter.
    tiles.setAttribute("aria-hidden", "true");
    const row = el(
      "div",
      { class: "coach-turn" },
      el("h3", { class: "spoken" }, describeGuess(guesses[index], index + 1)),
      tiles,
      wordsLeft(label, turn.before, solved ? 0 : turn.after, total),
      el("p", { class: "coach-remark" }, describeTurn(turns, index, game)),
      marks(turn, game),
    );
    return el("li", {}, hintLine(game.hints ?? [], turns, index), row);
  });
  const start = el(
    "div",
    { class: "coach-turn" },
    el("p", { class: "aside" }, say("Possible answers")),
    wordsLeft(formatNumber(total), total, total, total),
  );
  const node = el("div", { class: "coach-picture" }, start, el("ol", {}, ...rows));
  node.style.setProperty("--length", String(turns[0].guess.length));
  return node;
}

const explanation = () =>
  disclosure(
    [say("How the marks work")],
    ...[
      say(
        "Skill compares your guess with the bot’s choice, given the colours and hints that you had seen. 99 is as good as the bot, and 0 is a wasted try. Your opener is left out of the overall mark, unless it was your only guess.",
      ),
      say(
        "Luck ranks the colours you got among all that your guess could have got. 50 is ordinary, and 99 is the best there was.",
      ),
      say(
        "The bars count the possible answers that still fit. The bot knows the list that your word came from, but not which one it is. Its own tries are played without hints.",
      ),
    ].map((text) => el("p", { class: "aside" }, text)),
  );

/**
 * @param {HTMLElement} container
 * @param {ReviewedGame} game
 * @param {Analysis} analysis
 */
export function renderCoach(container, game, analysis) {
  const played = analysis.turns.length > 0;
  const recorded = (game.hints ?? []).filter((hint) => hint.try).length;
  container.replaceChildren(
    el(
      "div",
      { class: "coach stack" },
      el("p", {}, describeGame(analysis, game)),
      overall(analysis, game),
      analysis.pool === "dictionary" && el("p", { class: "aside" }, WHOLE_DICTIONARY),
      game.hintsUsed > recorded && el("p", { class: "aside" }, UNRECORDED_HINTS),
      played ? turnList(game, analysis.turns) : el("p", {}, say("There are no guesses to mark.")),
      played && explanation(),
    ),
  );
}
