const ADDRESS = /\bhttps:\/\/[^\s<>"“”«»]+/giu;
const OPENERS = new Map([
  [")", "("],
  ["]", "["],
]);

/**
 * Punctuation after an address is the sentence's, but a bracket that closes one in it is its own.
 * @param {string} address
 */
function withoutPunctuation(address) {
  /** @param {string} sign */
  const count = (sign) => address.split(sign).length;
  for (;;) {
    const last = address.slice(-1);
    const opener = OPENERS.get(last);
    if (!(opener ? count(last) > count(opener) : /[.,;:!?'’…]/.test(last))) return address;
    address = address.slice(0, -1);
  }
}

/** @param {string} address */
function isSound(address) {
  try {
    const { username, password } = new URL(address);
    // In https://paper.example@other.example, and behind invisible signs, the eye is misled.
    return !username && !password && !/\p{C}/u.test(address);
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
  for (const found of note.matchAll(ADDRESS)) {
    const href = withoutPunctuation(found[0]);
    if (!isSound(href)) continue;
    pieces.push(note.slice(end, found.index), { href });
    end = found.index + href.length;
  }
  return [...pieces, note.slice(end)].filter(Boolean);
}
