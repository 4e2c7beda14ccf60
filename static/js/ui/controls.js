/** @import { Child } from "./dom.js" */
import { el } from "./dom.js";

/** @type {(label: string, onclick: () => unknown, className?: string) => HTMLButtonElement} */
export const button = (label, onclick, className = "button") =>
  el("button", { type: "button", class: className, onclick }, label);

/** A live region inside a dialog, since a modal silences the page's own live regions. */
export const statusLine = () => el("p", { role: "status", class: "aside" });

/**
 * A collapsed section.
 * @type {(heading: Child[], ...content: Child[]) => HTMLElement}
 */
export function disclosure(heading, ...content) {
  const body = el("div", { class: "stack tight" }, ...content);
  const node = el("details", { class: "disclosure" }, el("summary", {}, ...heading), body);
  // On a short screen it would open unseen, behind the pinned buttons.
  node.ontoggle = () => node.open && node.scrollIntoView({ block: "nearest" });
  return node;
}
