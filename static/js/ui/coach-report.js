/** @import { Analysis, Outcome, Turn } from "../core/coach-comments.js" */
/** @import { Guess } from "../core/types.js" */
import { barShare, describeGame, describeTurn, figure } from "../core/coach-comments.js";
import { describeGuess } from "../core/wording.js";
import { scoredRow } from "./board.js";
import { el } from "./dom.js";

/** @type {(name: string, value: Node | string) => HTMLElement} */
const pair = (name, value) => el("div", {}, el("dt", {}, name), el("dd", {}, value));

/** @type {(analysis: Analysis, outcome: Outcome) => HTMLElement} */
function overall({ skill, luck, botTries }, { maxTries }) {
  return el(
    "dl",
    { class: "figures" },
    skill !== null && pair("Skill", String(skill)),
    luck !== null && pair("Luck", String(luck)),
    pair("Bot’s tries", botTries > maxTries ? "Lost" : String(botTries)),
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

/** @type {(turn: Turn) => HTMLElement} */
function marks({ skill, luck, before, botGuess }) {
  // With one word left there was no luck, and the bot's choice is simply the answer.
  const open = before > 1;
  return el(
    "dl",
    { class: "coach-marks" },
    pair("Skill", String(skill)),
    open && pair("Luck", String(luck)),
    open && pair("Bot’s choice", el("span", { class: "coach-word", translate: "no" }, botGuess)),
  );
}

/** @type {(game: Outcome & {guesses: Guess[]}, turns: Turn[]) => HTMLElement} */
function picture(game, turns) {
  const total = turns[0].before;
  const rows = turns.map((turn, index) => {
    const solved = game.won && index === turns.length - 1;
    const label = solved ? "Solved" : `${figure(turn.after)} left`;
    const tiles = scoredRow(game.guesses[index]);
    // One sentence is quicker to hear than a picture a letter.
    tiles.setAttribute("aria-hidden", "true");
    return el(
      "li",
      { class: "coach-turn" },
      el("h3", { class: "spoken" }, describeGuess(game.guesses[index], index + 1)),
      tiles,
      wordsLeft(label, turn.before, solved ? 0 : turn.after, total),
      el("p", { class: "coach-remark" }, describeTurn(turns, index, game)),
      marks(turn),
    );
  });
  const start = el(
    "div",
    { class: "coach-turn" },
    el("p", { class: "aside" }, "Possible answers"),
    wordsLeft(figure(total), total, total, total),
  );
  const node = el("div", { class: "coach-picture" }, start, el("ol", {}, ...rows));
  node.style.setProperty("--length", String(turns[0].guess.length));
  return node;
}

const explanation = () =>
  el(
    "details",
    { class: "aside" },
    el("summary", {}, "How the marks work"),
    ...[
      "Skill compares your guess with the bot’s choice, knowing only what you knew. 99 is as good as the bot, and 0 is a wasted try. Your opener is left out of the overall mark, unless it was your only guess.",
      "Luck ranks the colours you got among all that your guess could have got. 50 is ordinary, and 99 is the best there was.",
      "The bars count the possible answers that still fit your clues. The bot knows the list of answers, but not which one is yours.",
    ].map((text) => el("p", {}, text)),
  );

/**
 * @param {HTMLElement} container
 * @param {Outcome & {guesses: Guess[]}} game
 * @param {Analysis} analysis
 */
export function renderCoach(container, game, analysis) {
  const played = analysis.turns.length > 0;
  container.replaceChildren(
    el(
      "div",
      { class: "coach stack" },
      el("p", {}, describeGame(analysis, game)),
      overall(analysis, game),
      played ? picture(game, analysis.turns) : el("p", {}, "There are no guesses to mark."),
      played && explanation(),
    ),
  );
}
