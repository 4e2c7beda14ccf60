/** @import { FieldError, Fields } from "./fields.js" */

import { say, sayCount } from "../../language/wording.js";
import { button, disclosure, statusLine } from "../../ui/controls.js";
import { showConfirmation, showDialog } from "../../ui/dialog.js";
import { el } from "../../ui/dom.js";

const ABOUT = say(
  "Copy your statistics from another site, and your Daily figures carry on from them.",
);
const WHERE = say(
  "Wordle and its clones keep them in the browser’s local storage, under a name such as “statistics” or “gameStats”. On a computer, the developer tools show it.",
);
const LAST_DAY = say(
  "The streak carries on from this day. If you have played there today, choose today.",
);

/** @type {(label: string, control: HTMLElement) => HTMLElement} */
const labelled = (label, control) => el("label", {}, el("span", {}, label), control);

/** @type {(name: string, label?: string) => HTMLInputElement} */
const countField = (name, label) =>
  el("input", { name, class: "field", inputmode: "numeric", "aria-label": label });

/** @param {number} tries */
const barField = (tries) =>
  countField(`bar${tries}`, sayCount("Won in 1 try", "Won in {count} tries", tries));

/**
 * @param {object} opening
 * @param {Fields} opening.typed What the form starts with.
 * @param {string} opening.today
 * @param {(text: string) => Fields | null} opening.readPasted
 * @param {(typed: Fields) => FieldError | null} opening.save
 * @param {(() => void) | undefined} opening.remove If there is one to remove.
 */
export function showOpeningBalanceDialog({ typed, today, readPasted, save, remove }) {
  const [played, winRate] = [countField("played"), countField("winRate")];
  winRate.inputMode = "decimal";
  const [currentStreak, maxStreak] = [countField("currentStreak"), countField("maxStreak")];
  const date = el("input", { name: "date", class: "field", type: "date", max: today });
  const bars = el("div", { class: "fields bars" });
  const pasted = el("textarea", { rows: 3, spellcheck: "false", autocapitalize: "off" });
  const pasteStatus = statusLine();
  const problem = el("p", { id: "opening-problem", class: "caution", role: "alert" });

  /** @param {Fields} shown */
  function fill(shown) {
    played.value = shown.played;
    winRate.value = shown.winRate;
    currentStreak.value = shown.currentStreak;
    maxStreak.value = shown.maxStreak;
    date.value = shown.date || date.value;
    const fields = shown.bars.map((value, i) => Object.assign(barField(i + 1), { value }));
    bars.replaceChildren(...fields.map((field, index) => labelled(String(index + 1), field)));
  }

  function clearError() {
    problem.textContent = "";
    const field = form.querySelector("[aria-invalid]");
    for (const name of ["aria-invalid", "aria-describedby"]) field?.removeAttribute(name);
  }

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    clearError();
    const error = save({
      played: played.value,
      winRate: winRate.value,
      currentStreak: currentStreak.value,
      maxStreak: maxStreak.value,
      bars: [...bars.querySelectorAll("input")].map(({ value }) => value),
      date: date.value,
    });
    if (!error) return dialog.close();
    problem.textContent = error.problem;
    const field = /** @type {HTMLElement} */ (form.elements.namedItem(error.field));
    field.setAttribute("aria-invalid", "true");
    field.setAttribute("aria-describedby", problem.id);
    field.focus();
  }

  pasted.oninput = () => {
    const found = readPasted(pasted.value);
    if (found) fill(found);
    const message = found
      ? say("Found them. Check the figures below, then save.")
      : say("There are no statistics in that text. Paste all of it, or type the figures below.");
    pasteStatus.textContent = pasted.value.trim() ? message : "";
  };

  function confirmRemoval() {
    showConfirmation("remove-opening", {
      question: say("Remove these figures?"),
      consequence: say("Your Daily figures will count only the games played here."),
      no: say("Keep them"),
      yes: say("Remove"),
      act() {
        remove?.();
        dialog.close();
      },
    });
  }

  const form = el(
    "form",
    {
      class: "stack",
      novalidate: true,
      autocomplete: "off",
      onsubmit: submit,
      oninput: clearError,
    },
    disclosure(
      [say("Paste them instead of typing")],
      el("p", { class: "aside" }, WHERE),
      labelled(say("Statistics as JSON"), pasted),
      pasteStatus,
    ),
    el(
      "div",
      { class: "fields" },
      labelled(say("Played"), played),
      labelled(say("Win %"), winRate),
      labelled(say("Current streak"), currentStreak),
      labelled(say("Max streak"), maxStreak),
    ),
    el("fieldset", {}, el("legend", {}, say("Wins by number of tries")), bars),
    el(
      "div",
      {},
      labelled(say("Last day played there"), date),
      el("p", { class: "aside" }, LAST_DAY),
    ),
    el(
      "div",
      { class: "pinned stack tight" },
      problem,
      el(
        "div",
        { class: "buttons" },
        remove && button(say("Remove"), confirmRemoval),
        el("button", { class: "button primary" }, say("Save")),
      ),
    ),
  );
  fill(typed);
  // Translators: A button and a heading: copy your statistics from another site.
  const dialog = showDialog("opening", [say("Bring your streak")], el("p", {}, ABOUT), form);
}
