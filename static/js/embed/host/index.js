/** @import { Copy, Look, Saved } from "../messages.js" */
import { keepCopy } from "./copy.js";
import { createFrame, pageOrigin, pathOf } from "./frame.js";
import { themeBehind, watchTheme } from "./theme.js";

// Tells the page's other embeds of a write, since a page gets no storage event for its own.
const SAVED_EVENT = "wordle-embed-saved";

/**
 * @param {HTMLIFrameElement} frame
 * @param {DOMStringMap} options The script's.
 */
function answerFrame(frame, options) {
  const game = new URL(frame.src).origin;
  /** @param {Look | Copy | Saved} message */
  const post = (message) => frame.contentWindow?.postMessage(message, game);
  /** @type {ReturnType<typeof keepCopy> | undefined} Once the frame has loaded. */
  let copy;
  let root = "";
  let sentTheme = "";

  function sendLook() {
    const asked = options.theme;
    const theme = asked === "light" || asked === "dark" ? asked : themeBehind(frame);
    if (!copy || theme === sentTheme) return;
    sentTheme = theme;
    post({ type: "wordle:look", theme, hasHeader: options.header !== "off" });
  }

  addEventListener("message", ({ source, origin, data }) => {
    if (origin !== game || source !== frame.contentWindow) return;
    if (data?.type === "wordle:load") {
      // A link in the frame may lead to another edition, which has games of its own.
      if (!copy || data.root !== root) copy = keepCopy(`wordle-embed:${game}${data.root}`, post);
      [root, sentTheme] = [data.root, ""];
      sendLook();
      copy.send();
    } else if (data?.type === "wordle:save") {
      copy?.save(data);
      dispatchEvent(new Event(SAVED_EVENT));
    }
  });
  for (const type of ["storage", "pageshow", "visibilitychange", SAVED_EVENT]) {
    addEventListener(type, () => copy?.sendIfChanged());
  }
  watchTheme(frame, sendLook);
}

/**
 * Puts the game where its script stands.
 * @type {(script: HTMLScriptElement, name: string) => void}
 */
export function embed(script, name) {
  const href = new URL(`./${pathOf(script.dataset.page)}`, script.src).href;
  /** @param {HTMLElement} node */
  function place(node) {
    if (document.body.contains(script)) script.after(node);
    else document.body.append(node);
  }
  // The game cannot run in a sandbox with no origin, such as WordPress's preview of a block.
  if (pageOrigin() === "null") {
    const link = { href, target: "_blank", textContent: name };
    return place(Object.assign(document.createElement("a"), link));
  }
  const frame = createFrame(href, name);
  place(frame);
  answerFrame(frame, script.dataset);
}
