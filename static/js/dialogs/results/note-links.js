const URL_PATTERN = /\bhttps:\/\/[^\s<>"“”«»]+/giu;
const OPENERS = new Map([
  [")", "("],
  ["]", "["],
]);

/**
 * Punctuation after an address is the sentence's, but a bracket that closes one in it is its own.
 * @param {string} url
 */
function withoutPunctuation(url) {
  /** @param {string} sign */
  const count = (sign) => url.split(sign).length;
  for (;;) {
    const last = url.slice(-1);
    const opener = OPENERS.get(last);
    if (!(opener ? count(last) > count(opener) : /[.,;:!?'’…]/.test(last))) return url;
    url = url.slice(0, -1);
  }
}

/** @param {string} url */
function isSafe(url) {
  try {
    const { username, password } = new URL(url);
    // https://paper.example@other.example, or invisible characters, would hide where it leads.
    return !username && !password && !/\p{C}/u.test(url);
  } catch {
    return false;
  }
}

/**
 * A note in pieces: its https addresses, and the text around them.
 * @param {string} note
 * @returns {(string | {href: string})[]}
 */
export function noteLinks(note) {
  const pieces = [];
  let end = 0;
  for (const found of note.matchAll(URL_PATTERN)) {
    const href = withoutPunctuation(found[0]);
    if (!isSafe(href)) continue;
    pieces.push(note.slice(end, found.index), { href });
    end = found.index + href.length;
  }
  return [...pieces, note.slice(end)].filter(Boolean);
}
