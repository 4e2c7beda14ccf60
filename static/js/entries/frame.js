// Runs in the head of a page that may be framed.
import { postToParentFrame } from "../embed/frame/game-messages.js";
import { waitForHost } from "../embed/frame/waiting.js";
import { FRAME_NAME } from "../embed/messages.js";

const root = document.documentElement;

/**
 * A sandbox without allow-forms stops every form before its submit event, though none of ours
 * sends anything. So the page does a submit button's work itself.
 * @param {MouseEvent} click
 */
function submitWithScript(click) {
  const submitter = /** @type {Element} */ (click.target).closest("button");
  const form = submitter?.type === "submit" && submitter.form;
  if (!form || click.defaultPrevented) return;
  click.preventDefault();
  if (!form.noValidate && !form.reportValidity()) return;
  const submit = new SubmitEvent("submit", { bubbles: true, cancelable: true, submitter });
  if (form.dispatchEvent(submit) && form.method === "dialog") form.closest("dialog")?.close();
}

if (top !== self) root.dataset.framed = "";
window.postToParentFrame = postToParentFrame;
// Outside a frame too, since a tab that a sandboxed frame opens is under the same rules.
addEventListener("click", submitWithScript);
// A sandbox without allow-same-origin can reach neither storage nor the API. The API could let it
// in only by letting in every site, since any page can take this same origin.
if (origin === "null") root.dataset.browser = "sandboxed";
else if (top !== self && window.name.startsWith(`${FRAME_NAME} `)) {
  void waitForHost(document.currentScript?.dataset ?? {});
}
