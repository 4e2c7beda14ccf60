// Lists where a backup conflicts with this browser, and lets the player choose the backup's side.
/** @import { OpeningBalance } from "../../rules/types.js" */
/** @import { Conflict, SavedGame } from "./restore.js" */

import { formatDate, say } from "../../language/wording.js";
import { isResult } from "../../rules/game.js";
import { MODE_NAMES } from "../../statistics/mode-names.js";
import { button } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";

/** @typedef {{title: string, here: string, backup: string, canChoose: boolean}} Difference */

/** @param {SavedGame} entry */
function describeProgress(entry) {
  if (isResult(entry))
    // Translators: A number of tries. Follows "Here:" or "In the backup:".
    return entry.won ? say("won in {tries}", { tries: entry.tries }) : say("lost");
  return say("unfinished after guess {tryNo}", { tryNo: entry.guesses.length });
}

/** @type {(entry: SavedGame, isOtherWord: boolean) => string} */
const describeEntry = (entry, isOtherWord) =>
  [
    describeProgress(entry),
    entry.hardMode && say("hard mode"),
    isOtherWord && say("another site’s word"),
  ]
    .filter(Boolean)
    .join(", ");

/** @type {(conflict: Conflict, canChoose: boolean) => Difference} */
export const gameDifference = ({ ours, theirs }, canChoose) => ({
  title: theirs.date ? formatDate(theirs.date) : MODE_NAMES[theirs.mode],
  here: ours ? describeEntry(ours, false) : say("still to be played"),
  backup: describeEntry(theirs, ours?.wordId !== theirs.wordId),
  canChoose,
});

/** @param {OpeningBalance} opening */
const describeOpening = ({ played, won, currentStreak, date }) =>
  say("{played} played, {won} won, a streak of {currentStreak} on {day}", {
    played,
    won,
    currentStreak,
    day: formatDate(date),
  });

/** @type {(openings: {ours: OpeningBalance, theirs: OpeningBalance}) => Difference} */
export const openingDifference = ({ ours, theirs }) => ({
  title: say("Figures from another site"),
  here: describeOpening(ours),
  backup: describeOpening(theirs),
  canChoose: true,
});

/**
 * @param {Difference[]} differences
 * @param {(chosen: Difference[]) => void} choose
 */
export function conflictList(differences, choose) {
  const choices = differences.map(({ title, here, backup, canChoose }) => {
    const box = canChoose ? el("input", { type: "checkbox" }) : null;
    const text = el(
      "span",
      {},
      el("b", {}, title),
      " ",
      el("span", { class: "aside" }, say("Here: {here}.", { here })),
      " ",
      el("span", { class: "aside" }, say("In the backup: {backup}.", { backup })),
    );
    return { box, row: el("li", {}, el(box ? "label" : "div", { class: "line" }, text, box)) };
  });
  const boxes = choices.flatMap(({ box }) => box ?? []);
  // Translators: A button: take the ticked games from the backup.
  const replace = button(say("Use the backup’s"), () =>
    choose(differences.filter((_, index) => choices[index].box?.checked)),
  );
  const updateButton = () => {
    replace.disabled = !boxes.some(({ checked }) => checked);
  };
  const tickAll = () => {
    for (const box of boxes) box.checked = true;
    updateButton();
  };
  updateButton();
  return el(
    "div",
    { class: "conflicts stack tight", onchange: updateButton },
    el(
      "div",
      { class: "line" },
      // Translators: A heading: games in a backup that were not restored.
      el("h3", {}, say("Passed over")),
      boxes.length > 1 && button(say("Tick all"), tickAll, "chip"),
    ),
    boxes.length > 0 &&
      el("p", { class: "aside" }, say("Tick any that should replace what is here.")),
    el("ul", { class: "rows" }, ...choices.map(({ row }) => row)),
    boxes.length > 0 && el("div", { class: "buttons pinned" }, replace),
  );
}
