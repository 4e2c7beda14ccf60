/** @import { Child } from "./dom.js" */
import { el } from "./dom.js";

/** @type {(label: string, onclick: () => unknown, look?: string) => HTMLButtonElement} */
export const button = (label, onclick, look = "button") =>
  el("button", { type: "button", class: look, onclick }, label);

/** A line for news inside a dialog, since a modal silences the page's own live regions. */
export const statusLine = () => el("p", { role: "status", class: "aside" });

/**
 * What is seldom wanted, one tap away.
 * @type {(heading: Child[], ...content: Child[]) => HTMLElement}
 */
export function disclosure(heading, ...content) {
  const body = el("div", { class: "stack tight" }, ...content);
  const node = el("details", { class: "disclosure" }, el("summary", {}, ...heading), body);
  // On a short screen it would open unseen, behind the pinned buttons.
  node.ontoggle = () => node.open && node.scrollIntoView({ block: "nearest" });
  return node;
}
