// What a restore left out, with the choice to use it after all.
/** @import { Clash, Entry } from "../core/restore.js" */
/** @import { Opening } from "../core/types.js" */

import { MODE_NAMES } from "../core/mode-names.js";
import { isResult } from "../core/restore.js";
import { formatDate, say } from "../core/wording.js";
import { button } from "./controls.js";
import { el } from "./dom.js";

/** @typedef {{title: string, here: string, backup: string, canChoose: boolean}} Difference */

/** @param {Entry} entry */
function standing(entry) {
  if (isResult(entry))
    // Translators: A number of tries. Follows "Here:" or "In the backup:".
    return entry.won ? say("won in {tries}", { tries: entry.tries }) : say("lost");
  return say("unfinished after guess {tryNo}", { tryNo: entry.guesses.length });
}

/** @type {(entry: Entry, isOtherWord: boolean) => string} */
const describeEntry = (entry, isOtherWord) =>
  [standing(entry), entry.hardMode && say("hard mode"), isOtherWord && say("another site’s word")]
    .filter(Boolean)
    .join(", ");

/** @type {(clash: Clash, canChoose: boolean) => Difference} */
export const gameDifference = ({ ours, theirs }, canChoose) => ({
  title: theirs.date ? formatDate(theirs.date) : MODE_NAMES[theirs.mode],
  here: ours ? describeEntry(ours, false) : say("still to be played"),
  backup: describeEntry(theirs, ours?.wordId !== theirs.wordId),
  canChoose,
});

/** @param {Opening} opening */
const describeOpening = ({ played, won, currentStreak, date }) =>
  say("{played} played, {won} won, a streak of {currentStreak} on {day}", {
    played,
    won,
    currentStreak,
    day: formatDate(date),
  });

/** @type {(openings: {ours: Opening, theirs: Opening}) => Difference} */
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
export function passedOver(differences, choose) {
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
  const follow = () => {
    replace.disabled = !boxes.some(({ checked }) => checked);
  };
  const tickAll = () => {
    for (const box of boxes) box.checked = true;
    follow();
  };
  follow();
  return el(
    "div",
    { class: "passed-over stack tight", onchange: follow },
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
