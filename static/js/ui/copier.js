import { say } from "../language/wording.js";
import { statusLine } from "./controls.js";
import { el } from "./dom.js";

/**
 * Copies and shares text wherever a browser can, and otherwise shows it selected.
 * Its `nodes` go next to the buttons.
 * @param {string} label Names the text, should it have to be shown.
 */
export function createCopier(label) {
  const status = statusLine();
  const field = el("textarea", { readonly: true, hidden: true, rows: 5, "aria-label": label });

  /** @param {string} text */
  function copyFromField(text) {
    const focused = /** @type {HTMLElement | null} */ (document.activeElement);
    field.value = text;
    field.hidden = false;
    field.focus();
    field.setSelectionRange(0, text.length);
    try {
      // The only way over plain HTTP, where there is no navigator.clipboard.
      if (!document.execCommand("copy")) return false;
    } catch {
      return false;
    }
    field.hidden = true;
    focused?.focus();
    return true;
  }

  /** @param {string} text */
  async function copy(text) {
    status.textContent = "";
    field.hidden = true;
    let copied = true;
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      copied = copyFromField(text);
    }
    status.textContent = copied
      ? say("Copied")
      : say("Your browser would not copy. Select the text below.");
    if (copied) status.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {string} text
   * @returns {Promise<boolean>} False if the player changed their mind.
   */
  async function share(text) {
    try {
      await navigator.share({ text });
    } catch (error) {
      if (/** @type {Error} */ (error).name === "AbortError") return false;
      await copy(text);
    }
    return true;
  }

  return { nodes: [status, field], copy, share };
}
