// What a members' page shows in place of the game.
/** @import { Child } from "../ui/dom.js" */
import { say } from "../core/wording.js";
import { button } from "../ui/controls.js";
import { byId, el, mayTakeFocus } from "../ui/dom.js";

/** @type {(heading: string, ...content: Child[]) => void} */
export function showDoor(heading, ...content) {
  const door = byId("door");
  door.replaceChildren(el("h2", {}, heading), ...content.map((node) => node || ""));
  if (mayTakeFocus()) door.focus();
}

/** @type {(problem: string, again: () => void) => void} */
export const showTrouble = (problem, again) =>
  showDoor(
    say("Something went wrong"),
    el("p", {}, problem),
    button(say("Try again"), again, "button primary"),
  );

/** @type {(isSet: boolean, home: string) => void} */
export const showMissing = (isSet, home) =>
  showDoor(
    isSet ? say("That set of words is not here") : say("That challenge link does not work"),
    el(
      "p",
      {},
      isSet
        ? say("The link may have been cut short, or the set removed. Ask for it again.")
        : say("It may have been cut short on its way to you. Ask your friend to send it again."),
    ),
    el("a", { class: "button primary", href: home }, say("Play today's word")),
  );

/**
 * One field and its button. The field has no name, so that nothing typed could reach an address.
 * @param {{id: string, label: string, action: string}} parts
 * @param {(typed: string) => Promise<string | undefined>} submit Gives the problem, if there is one.
 */
export function askFor({ id, label, action }, submit) {
  const field = el("input", {
    id,
    class: "field",
    autocomplete: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    "aria-describedby": `${id}-problem`,
  });
  const problem = el("p", { id: `${id}-problem`, class: "problem", role: "alert" });
  const send = el("button", { class: "button primary" }, action);
  let isSent = false;

  /** @param {string} text */
  function report(text) {
    problem.textContent = text;
    field.setAttribute("aria-invalid", String(!!text));
  }

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (isSent) return;
    isSent = true;
    report("");
    send.setAttribute("aria-disabled", "true");
    const refusal = await submit(field.value);
    if (!refusal) return;
    isSent = false;
    send.removeAttribute("aria-disabled");
    report(refusal);
    field.focus();
  }

  field.oninput = () => report("");
  const name = el("label", { for: id }, el("b", {}, label));
  return el("form", { class: "stack tight", onsubmit }, name, field, problem, send);
}

/**
 * Keeps a name that is written from right to left from turning the sentence around it.
 * @type {(name: string) => string}
 */
export const isolated = (name) =>
  /[\u0590-\u08ff\ufb1d-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;
