/** @import { Color } from "../../rules/types.js" */
import { tileText } from "../../language/alphabet.js";
import { describeGuess, describeHintsUsed, describeRow } from "../../language/descriptions.js";
import { formatMonth, formatNumber, say, sayCount } from "../../language/wording.js";
import { STATES } from "../../rules/game.js";
import { el } from "../../ui/dom.js";
import { describePoints } from "../points.js";

/** @typedef {{name: string, you: boolean, points: number}} TableMember */
/** @typedef {TableMember & {place: number, played: number, won: number, team: string | null}} Standing */
/** @typedef {{name: string, members: number, points: number, place: number}} TeamStanding */
/** @typedef {{colors: Color[], guess?: string}} Try */
/** @typedef {TableMember & {won: boolean, hints: number, guesses: Try[]}} DaysResult */
/** @typedef {{month: string, names: string[], points: number}} Winners */

// A quiet month may be won by hundreds.
const WINNERS_NAMED = 10;

/** @type {(name: string) => HTMLElement} */
const nameNode = (name) => el("bdi", { translate: "no" }, name);

/** @param {{name: string, you: boolean}} entrant */
const nameCell = ({ name, you }) => [
  nameNode(name),
  " ",
  // Translators: Marks the reader's own row in the members' table.
  you && el("span", { class: "you" }, say("You")),
];

/** @param {Standing} standing */
export function standingRow(standing) {
  const { place, played, won, points, you, team } = standing;
  return el(
    "tr",
    { "aria-current": you },
    el("td", {}, formatNumber(place)),
    el(
      "th",
      { scope: "row" },
      ...nameCell(standing),
      team &&
        el("span", { class: "team aside" }, el("span", { class: "spoken" }, ", "), nameNode(team)),
    ),
    ...[played, won, points].map((count) => el("td", {}, formatNumber(count))),
  );
}

/** @type {(team: TeamStanding, you: boolean) => HTMLElement} */
export const teamRow = ({ name, members, points, place }, you) =>
  el(
    "tr",
    { "aria-current": you },
    el("td", {}, formatNumber(place)),
    el("th", { scope: "row" }, ...nameCell({ name, you })),
    el("td", {}, formatNumber(members)),
    el("td", {}, formatNumber(points, 1)),
  );

/** @type {(row: Try, index: number) => HTMLElement} */
function smallRow({ guess, colors }, index) {
  const label = guess
    ? describeGuess({ guess, colors }, index + 1)
    : describeRow(colors, index + 1);
  const tiles = colors.map((color, place) =>
    el("span", { class: `tile ${STATES[color]}` }, guess && tileText(guess[place])),
  );
  return el("div", { class: "row", role: "img", "aria-label": label }, ...tiles);
}

/** @param {DaysResult} result */
export function resultItem(result) {
  const { won, hints, points, guesses, you } = result;
  const facts = [
    won ? describePoints(points) : say("Not solved"),
    hints && describeHintsUsed(hints),
  ];
  return el(
    "li",
    { "aria-current": you },
    el("b", {}, ...nameCell(result)),
    el("p", { class: "aside" }, facts.filter(Boolean).join(" · ")),
    el("div", { class: "board", translate: "no" }, ...guesses.map(smallRow)),
  );
}

/** @param {Winners} winners */
export function winnersItem({ month, names, points }) {
  const named = names.slice(0, WINNERS_NAMED).flatMap((name) => [", ", nameNode(name)]);
  const others = names.length - WINNERS_NAMED;
  return el(
    "li",
    { class: "line" },
    el(
      "div",
      {},
      el("p", { class: "aside" }, formatMonth(month)),
      el("b", {}, ...named.slice(1)),
      others > 0 && el("p", {}, sayCount("Shared with 1 more", "Shared with {count} more", others)),
    ),
    el("span", {}, describePoints(points)),
  );
}
