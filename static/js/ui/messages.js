import { say } from "../language/wording.js";
import { byId, el, icon } from "./dom.js";

export const CLOSE = "M6 6l12 12M18 6 6 18";

let toastTimer = 0;
const dismissed = new Set();

/**
 * A short-lived message, which screen readers speak too. With none, removes the last one.
 * @param {string} [message]
 */
export function toast(message) {
  clearTimeout(toastTimer);
  byId("toast").replaceChildren(message ? el("p", {}, message) : "");
  if (message) toastTimer = setTimeout(toast, 1500 + 70 * message.length);
}

/** @param {string} message For screen readers only. */
export function announce(message) {
  byId("announcer").textContent = message;
}

/**
 * A message that stays until it is dismissed or replaced. With no text, removes it.
 * @param {string} topic
 * @param {string | false} text
 * @param {{href: string, label: string, target?: string}} [link]
 */
export function notice(topic, text, link) {
  const id = `notice-${topic}`;
  const shown = document.getElementById(id);
  // The same words with another link, as on the next day, are a new notice.
  const content = `${text} ${link?.href ?? ""}`;
  if (shown?.dataset.content === content) return;
  shown?.remove();
  if (!text || dismissed.has(content)) return;
  const dismiss = () => {
    dismissed.add(content);
    notice(topic, false);
    document.querySelector("main")?.focus();
  };
  byId("notices").append(
    el(
      "div",
      { id, class: "notice", "data-content": content },
      el(
        "p",
        {},
        `${text} `,
        link && el("a", { href: link.href, target: link.target }, link.label),
      ),
      el(
        "button",
        // Translators: Spoken for the button that closes a notice.
        { class: "icon-button", "aria-label": say("Dismiss"), onclick: dismiss },
        icon(CLOSE),
      ),
    ),
  );
}
