// A device's code and its QR code, for a member and for a save alike.
import { say } from "../language/wording.js";
import { button } from "../ui/controls.js";
import { el, NODE, withNode } from "../ui/dom.js";

/** @typedef {{code: string, address: string, qr: string, seconds: number}} ShownCode */

/** @type {(reply: any) => boolean} */
export const isShownCode = (reply) => /^\d{8}$/.test(reply.code) && typeof reply.qr === "string";

/** @param {ShownCode} shown */
function describe({ code, address, qr }) {
  const picture = el("div", { role: "img", "aria-label": say("QR code") });
  picture.innerHTML = qr;
  const steps = say("On your other device, scan this, or open {address} and type the code.", {
    address: NODE,
  });
  return [
    el("p", {}, ...withNode(steps, el("b", { translate: "no" }, address))),
    el("p", { "data-code": code }, `${code.slice(0, 4)} ${code.slice(4)}`),
    picture,
    el("p", { class: "aside" }, say("It works once, for ten minutes. Keep it to yourself.")),
  ];
}

/**
 * Asks for a code at once, and offers another when that fails or runs out.
 * @param {() => Promise<ShownCode>} issue
 * @param {(error: unknown) => string} explain
 */
export function codePanel(issue, explain) {
  const panel = el("div", { class: "code-panel stack tight", "aria-live": "polite", tabindex: -1 });

  /** @param {string} reason */
  function offerAnother(reason) {
    const again = () => {
      panel.focus();
      return show();
    };
    panel.replaceChildren(el("p", {}, reason), button(say("New code"), again));
  }

  async function show() {
    panel.replaceChildren(el("p", { class: "aside" }, say("Loading…")));
    try {
      const shown = await issue();
      panel.replaceChildren(...describe(shown));
      setTimeout(offerAnother, shown.seconds * 1000, say("That code has run out."));
    } catch (error) {
      offerAnother(explain(error));
    }
  }

  void show();
  return panel;
}
