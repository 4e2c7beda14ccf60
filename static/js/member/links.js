/** @typedef {{token?: string, code?: string}} Link A member's own, or the one for joining. */

const SECRET = /#(m|join)=([A-Za-z0-9]*)/;

/**
 * What follows the secret is ignored, since a chat program may take a full stop into a link.
 * @param {string} address
 * @returns {Link}
 */
export function readLink(address) {
  const [, kind, secret] = address.match(SECRET) ?? [];
  if (!kind) return {};
  return kind === "m" ? { token: secret } : { code: secret };
}

/**
 * A link as people paste it: in a sentence, wrapped by a mail filter, or only its end.
 * @param {string} text
 * @param {string} root The path of the edition's home page.
 * @returns {Link & {isElsewhere?: boolean}}
 */
export function readPasted(text, root) {
  const plain = text.replace(/%(23|2f|3a|3d)/gi, decodeURIComponent).trim();
  if (/^[A-Za-z0-9]{16,40}$/.test(plain)) return { token: plain };
  const [, path] = plain.match(/:\/\/[^/\s]+(\/[^\s#?]*)#(?:m|join)=/) ?? [];
  const isElsewhere = !!path && `${path.toLowerCase()}/`.replace("//", "/") !== root.toLowerCase();
  return { ...readLink(plain), ...(isElsewhere && { isElsewhere }) };
}

/** @type {(address: string, token: string) => string} */
export const withToken = (address, token) => `${address.split("#")[0]}#m=${token}`;
