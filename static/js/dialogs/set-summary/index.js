/** @import { Result } from "../../rules/types.js" */
import { describeHintsUsed, score } from "../../language/descriptions.js";
import { say, sayCount } from "../../language/wording.js";
import { button } from "../../ui/controls.js";
import { showDialog } from "../../ui/dialog.js";
import { displayWord } from "../../ui/display-word.js";
import { el } from "../../ui/dom.js";

/** @param {Result} result */
function line(result) {
  const { won, tries, hintsUsed } = result;
  const outcome = won
    ? sayCount("Solved in 1 try", "Solved in {count} tries", tries)
    : say("Not solved");
  return el(
    "li",
    { class: "line" },
    el(
      "span",
      { class: won ? "sign correct" : "sign absent", "aria-hidden": true },
      won ? "✓" : "✕",
    ),
    displayWord("b", result),
    hintsUsed > 0 && el("span", { class: "aside" }, describeHintsUsed(hintsUsed)),
    el("span", { role: "img", "aria-label": outcome }, score(result)),
  );
}

/**
 * @param {string} title
 * @param {Result[]} results One for each word, in order.
 * @param {string} home The address of the edition's daily.
 * @param {() => void} startAgain
 * @param {string} [caution] About starting again.
 */
export function showSetSummary(title, results, home, startAgain, caution) {
  const solved = results.filter(({ won }) => won).length;
  const total = sayCount(
    "You solved {solved} of 1 word.",
    "You solved {solved} of {count} words.",
    results.length,
    { solved },
  );
  function again() {
    dialog.close();
    startAgain();
  }
  const dialog = showDialog(
    "set-summary",
    [title],
    el("p", { class: "set-total" }, total),
    el("ol", { class: "rows set-words" }, ...results.map(line)),
    caution && el("p", { class: "aside" }, caution),
    el(
      "div",
      { class: "buttons pinned" },
      el("a", { class: "button", href: home }, say("Daily")),
      button(say("Start again"), again, "button primary"),
    ),
  );
}
