// A device's code and its QR code, for a member and for a save alike.
/** @import { Api } from "../api/client.js" */
import { say } from "../language/wording.js";
import { button } from "../ui/controls.js";
import { el, NODE, withNode } from "../ui/dom.js";

/** @typedef {{code: string, address: string, link: string, qr: string, seconds: number}} ShownCode */

// A whole class may be showing codes behind one address, which has a rate limit.
const CHECK_INTERVAL = 3000;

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
 * Waits while the code can be used and its panel is open.
 * @type {(api: Pick<Api, "request">, shown: ShownCode, isOpen: () => boolean) => Promise<string>} Why it ended.
 */
export async function untilEnded(api, { link, seconds }, isOpen) {
  // By the clock, since a sleeping phone's timers stop.
  const end = Date.now() + seconds * 1000;
  const body = { code: link.split("#")[1] };
  while (true) {
    await new Promise((resolve) => setTimeout(resolve, CHECK_INTERVAL));
    if (!isOpen() || Date.now() >= end) return say("That code has run out.");
    const reply = await api.request("code/check", body, () => true).catch(() => null);
    if (reply?.used) return say("The code has been used. Your other device is linked.");
    if (reply?.live === false) return say("That code no longer works.");
  }
}

/**
 * Asks for a code at once, and offers another when that fails, is used or runs out.
 * @param {Api} api
 * @param {() => Promise<ShownCode>} issue
 * @param {(error: unknown) => string} explain
 */
export function codePanel(api, issue, explain) {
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
      offerAnother(await untilEnded(api, shown, () => !!panel.closest("dialog[open]")));
    } catch (error) {
      offerAnother(explain(error));
    }
  }

  void show();
  return panel;
}
