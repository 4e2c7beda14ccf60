/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | Function>} Attributes */

/** @type {<T extends Element>(node: T, attributes: Attributes, children: Child[]) => T} */
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.slice(2), (event) => value(event));
    else if (value !== false && value != null) node.setAttribute(name, String(value));
  }
  for (const child of children) if (child) node.append(child);
  return node;
}

/**
 * Makes an element. A string child is always text, never markup; `onclick` adds a listener.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const el = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);

/** @type {(tag: string, attributes: Attributes, ...children: Child[]) => SVGElement} */
export const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @type {(path: string) => SVGElement} */
export const icon = (d) =>
  svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d }));

/** @type {(id: string) => HTMLElement} */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Writing the same text again would make a screen reader repeat it.
 * @type {(node: Node, text: string) => void}
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

export const currentDialog = () => document.querySelector("dialog[open]");

/** In a frame that has not been used yet, taking the focus would scroll the page around it. */
export const mayTakeFocus = () => top === self || document.hasFocus();

/**
 * Opens a dialog as a modal that a click outside it also closes.
 * @param {HTMLElement} node
 */
export function showModal(node) {
  const dialog = /** @type {HTMLDialogElement} */ (node);
  // A drag that starts inside, to select text, also ends in a click on the dialog.
  dialog.onpointerdown = (down) => {
    dialog.onclick = (click) => {
      if (down.target === dialog && click.target === dialog) dialog.close();
    };
  };
  // Nothing hidden can be given the focus.
  if (!mayTakeFocus()) dialog.style.visibility = "hidden";
  dialog.showModal();
  dialog.style.visibility = "";
  // Focusing a button at the foot would hide the start of the text on a short screen.
  dialog.scrollTop = 0;
}

/** Stands for an element among a sentence's values. */
export const NODE = "\ufffc";

/**
 * A whole sentence, with an element where it has NODE.
 * @type {(sentence: string, node: Node) => (Node | string)[]}
 */
export function withNode(sentence, node) {
  const [before, after] = sentence.split(NODE);
  return [before, node, after];
}
