/** @import { Scene } from "./types.js" */
import { say } from "../language/wording.js";
import { announce } from "../ui/messages.js";

const LAST_SECONDS = 10;

/**
 * Shows a word's timer. The server's clock decides, and the device's only counts down from it.
 * @param {HTMLElement} node
 * @returns {(scene: Scene) => void}
 */
export function createCountdown(node) {
  let timer = 0;
  return ({ secondsLeft }) => {
    clearTimeout(timer);
    node.hidden = secondsLeft === undefined;
    if (secondsLeft === undefined) return;
    const endsAt = performance.now() + secondsLeft * 1000;
    (function draw() {
      const remaining = Math.max(0, endsAt - performance.now());
      const left = Math.ceil(remaining / 1000);
      node.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
      const isEnding = left <= LAST_SECONDS;
      if (left === LAST_SECONDS && !node.matches(".ending")) announce(say("Ten seconds left."));
      node.classList.toggle("ending", isEnding);
      if (left) timer = setTimeout(draw, (remaining % 1000) + 10);
    })();
  };
}
