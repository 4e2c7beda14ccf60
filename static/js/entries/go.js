// /go. Its sentences are in the page, which has no catalogue for its script.
import { postJson } from "../api/post-json.js";
import { storeKey } from "../storage/key-cookie.js";
import { byId } from "../ui/dom.js";
import { clearHash } from "../ui/url-hash.js";

const form = /** @type {HTMLFormElement} */ (byId("go"));
const field = /** @type {HTMLInputElement} */ (byId("code"));
/** The QR code's digits, and the secret that follows them. */
let scanned = "";
/** What is being sent, or was refused: a held Enter key must not send it again and again. */
let sent = "";

const digits = () => field.value.replace(/[\s\p{Pd}]/gu, "");

/** @param {string} [problem] */
function report(problem = "") {
  byId("code-problem").textContent = problem;
  field.setAttribute("aria-invalid", String(!!problem));
  if (problem) field.focus();
}

/** @param {{kind: "member" | "save" | "class", key: string, root: string}} reply */
function enter({ kind, key, root }) {
  if (kind === "class") location.replace(`${root}#class=${key}`);
  else if (storeKey(kind, root, key) || kind === "save") location.replace(root);
  else location.replace(`${root}#m=${key}`);
}

async function send() {
  if (!/^\p{Nd}{8}$/u.test(digits())) return report(form.dataset.short);
  const code = scanned.startsWith(digits()) ? scanned : digits();
  if (code === sent) return;
  sent = code;
  report();
  const { status, reply } = await postJson(form.action, { code });
  if (status === 200 && reply) return enter(reply);
  if (status === 404 || status === 429) return report(form.dataset.wrong);
  sent = "";
  report(reply?.error?.message ?? form.dataset.offline);
}

/** A device's code waits for a tap, since some link previews run a page's script. */
function readHash() {
  const [, code, isClass] = location.hash.match(/^#(\d{8}(?:-\w{12})?)(-c)?/) ?? [];
  clearHash();
  if (!code) return;
  scanned = code;
  field.value = `${code.slice(0, 4)} ${code.slice(4, 8)}`;
  if (isClass) return void send();
  byId("code-help").hidden = true;
  byId("scanned").hidden = false;
  field.setAttribute("aria-describedby", "scanned code-problem");
}

form.onsubmit = (event) => {
  event.preventDefault();
  void send();
};
field.oninput = () => {
  sent = "";
  report();
};
addEventListener("hashchange", readHash);
readHash();
