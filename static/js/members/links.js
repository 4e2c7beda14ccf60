/** @typedef {{token?: string, code?: string}} Link A member's token, or the code for joining. */

const SECRET = /#(m|join)(?:=([A-Za-z0-9]*)|$)/;

/**
 * What follows the secret is ignored, since a chat program may take a full stop into a link.
 * @param {string} url
 * @returns {Link}
 */
export function parseLink(url) {
  const [, kind, secret = ""] = url.match(SECRET) ?? [];
  if (!kind) return {};
  return kind === "m" ? { token: secret } : { code: secret };
}

/**
 * A link as people paste it: in a sentence, wrapped by a mail filter, or only its end.
 * @param {string} text
 * @param {string} root The path of the edition's home page.
 * @returns {Link & {isOtherEdition?: boolean}}
 */
export function parsePastedLink(text, root) {
  const plain = text.replace(/%(23|2f|3a|3d)/gi, decodeURIComponent).trim();
  if (/^[A-Za-z0-9]{16,40}$/.test(plain)) return { token: plain };
  const [, path] = plain.match(/:\/\/[^/\s]+(\/[^\s#?]*)#(?:m|join)=/) ?? [];
  const isOtherEdition =
    !!path && `${path.toLowerCase()}/`.replace("//", "/") !== root.toLowerCase();
  return { ...parseLink(plain), ...(isOtherEdition && { isOtherEdition }) };
}

/** @type {(hash: string) => string | undefined} */
export const parseClassCode = (hash) => hash.match(/^#class=([\w-]*)/)?.[1];

/**
 * A class's code gives one in place of the member's own token. See members/tokens.py.
 * @type {(token: string | null) => boolean}
 */
export const isDayPass = (token) => /^day[0-9a-f]{32}$/.test(String(token));

/** @type {(url: string, token: string) => string} */
export const withToken = (url, token) => `${url.split("#")[0]}#m=${token}`;
