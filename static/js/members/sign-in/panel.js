// The panel, #door, that a members' page shows in place of the game until someone is signed in.
/** @import { Attributes, Child } from "../../ui/dom.js" */
/** @import { Session } from "../session.js" */
import { ApiError, explain, hasCode } from "../../api/client.js";
import { say } from "../../language/wording.js";
import { button } from "../../ui/controls.js";
import { byId, el, mayTakeFocus } from "../../ui/dom.js";

/** @typedef {{root: string, session: Session}} SignInContext */

/** @type {(heading: string, ...content: Child[]) => void} */
export function showPanel(heading, ...content) {
  const panel = byId("door");
  panel.replaceChildren(el("h2", {}, heading), ...content.map((node) => node || ""));
  if (mayTakeFocus()) panel.focus();
}

/** @type {(problem: string, retry: () => void) => void} */
export const showError = (problem, retry) =>
  showPanel(
    say("Something went wrong"),
    el("p", {}, problem),
    button(say("Try again"), retry, "button primary"),
  );

/** @type {(message: {heading: string, text: string}, home: string) => void} */
export const showNotFound = ({ heading, text }, home) =>
  showPanel(
    heading,
    el("p", {}, text),
    el("a", { class: "button primary", href: home }, say("Play today's word")),
  );

/**
 * Why a name was not taken. The server words its own refusals.
 * @param {unknown} error
 */
export const problemOf = (error) =>
  error instanceof ApiError &&
  hasCode(error, "invalid_name", "joining_closed", "name_taken", "full")
    ? error.details.message
    : explain(error);

/**
 * One field and its button. The form would post, so that nothing typed could end up in a URL.
 * @param {{id: string, label: string, action: string, attributes?: Attributes, more?: HTMLElement}} parts
 *   `more` follows the field. If it marks a control as invalid, that takes the focus.
 * @param {(typed: string) => Promise<string | undefined>} submit Returns the problem, if any.
 */
export function oneFieldForm({ id, label, action, attributes, more }, submit) {
  const field = el("input", {
    id,
    class: "field",
    autocomplete: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    "aria-describedby": `${id}-problem`,
    ...attributes,
  });
  const problem = el("p", { id: `${id}-problem`, class: "problem", role: "alert" });
  const send = el("button", { class: "button primary" }, action);
  let isSent = false;

  /** @type {() => HTMLElement | null | undefined} */
  const otherInvalid = () => more?.querySelector("[aria-invalid=true]");

  /** @param {string} text */
  function report(text) {
    problem.textContent = text;
    field.setAttribute("aria-invalid", String(!!text && !otherInvalid()));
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
    (otherInvalid() ?? field).focus();
  }

  const oninput = () => report("");
  const name = el("label", { for: id }, el("b", {}, label));
  return el(
    "form",
    { class: "stack tight", method: "post", onsubmit, oninput },
    name,
    field,
    more,
    problem,
    send,
  );
}
