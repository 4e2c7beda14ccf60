import { post } from "../api/post.js";
import { say } from "../language/wording.js";
import { byId } from "../ui/dom.js";

// Longer than a double click, whose second half would skip the word that the first half began.
const PAUSE = 700;

/**
 * Sends the host's buttons without leaving the page. Returns a function that pauses them briefly.
 * @param {HTMLFormElement} form
 * @param {() => number} position The word on the screen.
 * @param {() => Promise<void>} refresh
 */
export function startSteps(form, position, refresh) {
  let waits = 0;

  /** @param {Promise<unknown>} wait */
  async function pauseDuring(wait) {
    // Not `disabled`, which would drop the focus.
    const show = () => {
      for (const button of form.querySelectorAll("button")) {
        button.setAttribute("aria-disabled", String(waits > 0));
      }
    };
    waits++;
    show();
    await wait;
    waits--;
    show();
  }

  /** @param {string} step */
  async function send(step) {
    const body = new FormData(form);
    body.set("step", step);
    body.set("position", String(position()));
    const response = await post(form.action, { body });
    // Signed out, or signed in again in another tab. The page as it is now will say which.
    if (response?.redirected || response?.status === 403) return location.reload();
    byId("trouble").textContent = response?.ok ? "" : say("That did not get through. Try again.");
    await refresh();
  }

  form.onsubmit = (event) => {
    const button = /** @type {HTMLButtonElement} */ (event.submitter);
    if (!waits && !button.value) return;
    event.preventDefault();
    const question = button.dataset.confirm;
    if (!waits && (!question || confirm(question))) void pauseDuring(send(button.value));
  };
  return () => void pauseDuring(new Promise((resolve) => setTimeout(resolve, PAUSE)));
}
