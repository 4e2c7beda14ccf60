// Sends a code, and goes where it leads. It has no sentences, since /go has no catalogue.
import { post } from "../api/post.js";
import { storeKey } from "../storage/store-key.js";

/** A held Enter key must not send the same wrong code again and again. */
const REPEAT_AFTER = 2000;
let refused = { code: "", at: 0 };

/** @param {string} typed */
const digitsIn = (typed) => typed.replace(/[\s\p{Pd}]/gu, "");

/** @param {{kind: "member" | "save" | "class", key: string | null, root: string, place: string}} reply */
function destination({ kind, key, root, place }) {
  if (!key) return root + place;
  if (kind === "class") return `${root}#class=${key}`;
  return storeKey(kind, root, key) || kind === "save" ? root : `${root}#m=${key}`;
}

/**
 * @param {string} url
 * @param {string} typed
 * @param {Record<string, string | undefined>} problems Sentences: `short`, `wrong` and `offline`.
 * @param {string} [scanned] A QR code's digits, and the secret that follows them.
 * @returns {Promise<string | undefined>} The problem, if any.
 */
export async function redeem(url, typed, problems, scanned = "") {
  const digits = digitsIn(typed);
  if (!/^\p{Nd}{8}$/u.test(digits)) return problems.short;
  const code = scanned.startsWith(digits) ? scanned : digits;
  if (code === refused.code && performance.now() < refused.at + REPEAT_AFTER) return problems.wrong;
  const headers = { "Content-Type": "application/json" };
  const response = await post(url, { headers, body: JSON.stringify({ code }) });
  const [status, reply] = [response?.status, await response?.json().catch(() => null)];
  if (status === 200 && reply) return void location.replace(destination(reply));
  if (status !== 404 && status !== 429) return reply?.error?.message ?? problems.offline;
  refused = { code, at: performance.now() };
  return problems.wrong;
}
