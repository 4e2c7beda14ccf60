// /go, which takes a code for any of the site's games.
import { redeem } from "../codes/redeem.js";
import { byId } from "../ui/dom.js";
import { clearHash } from "../ui/url-hash.js";

const form = /** @type {HTMLFormElement} */ (byId("go"));
const field = /** @type {HTMLInputElement} */ (byId("code"));
let scanned = "";
let isSent = false;

/** @param {string} problem */
function report(problem) {
  byId("code-problem").textContent = problem;
  field.setAttribute("aria-invalid", String(!!problem));
}

async function send() {
  if (isSent) return;
  isSent = true;
  report("");
  const problem = await redeem(form.action, field.value, form.dataset, scanned);
  if (!problem) return;
  isSent = false;
  report(problem);
  field.focus();
}

/** A device's code waits for a tap, since some link previews run a page's script. */
function readHash() {
  const [, code, isClass] = location.hash.match(/^#(\d{8}(?:-\w{12})?)(-c)?/) ?? [];
  clearHash();
  if (!code) return;
  scanned = code;
  field.value = `${code.slice(0, 4)} ${code.slice(4, 8)}`;
  if (isClass) return void send();
  byId("code-label").textContent = String(byId("scanned").dataset.heading);
  byId("code-help").hidden = true;
  byId("scanned").hidden = false;
  field.setAttribute("aria-describedby", "scanned code-problem");
}

form.onsubmit = (event) => {
  event.preventDefault();
  void send();
};
field.oninput = () => report("");
addEventListener("hashchange", readHash);
readHash();
