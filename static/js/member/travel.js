// Keeps a tab with the right member, from page to page and while other tabs change hands.
/** @import { Pass } from "./pass.js" */
import { clearHash, holdsSecret } from "../ui/address-bar.js";
import { readLink, withToken } from "./links.js";

/** Blank at once, since a reload may be slow or fail. */
export function startOver() {
  document.documentElement.hidden = true;
  location.reload();
}

/**
 * Opens this page again for whoever holds the pass.
 * @param {Pass} pass
 */
export function reopen(pass) {
  const token = pass.token();
  if (token && !pass.isKept()) history.replaceState(null, "", withToken(location.href, token));
  else if (readLink(location.hash).code !== undefined) clearHash();
  startOver();
}

/**
 * A page that cannot find the token in storage is handed it after the #, which no request carries.
 * @type {(pass: Pass, address: string, inOwnTab?: boolean) => string}
 */
export function addressFor(pass, address, inOwnTab = false) {
  const token = pass.token();
  return token && (inOwnTab || !pass.isKept()) ? withToken(address, token) : address;
}

/**
 * @param {Pass} pass
 * @param {string} root
 */
export function followPass(pass, root) {
  const check = () => pass.hasChangedHands() && startOver();
  // A page that was asleep, or comes back by the Back button, has missed storage events.
  for (const type of ["storage", "pageshow", "focus"]) addEventListener(type, check);
  document.addEventListener("visibilitychange", check);
  // Without storage there is no telling whether the member has left since.
  addEventListener("pageshow", ({ persisted }) => persisted && !pass.isKept() && startOver());

  addEventListener("hashchange", () => holdsSecret() && startOver());

  addEventListener("click", (click) => {
    const link = /** @type {Element} */ (click.target).closest("a");
    const href = link?.getAttribute("href");
    if (!link || !href || href.startsWith("#") || !isOwnPage(link, root)) return;
    link.href = addressFor(pass, link.href, link.target === "_blank");
    // Or "Copy link address" would give the token away.
    setTimeout(() => link.setAttribute("href", href));
  });
}

/**
 * Not a curator's link, nor one to another edition, which lies under main's root.
 * @type {(link: Pick<URL, "origin" | "pathname">, root: string) => boolean}
 */
const isOwnPage = ({ origin, pathname }, root) =>
  origin === location.origin &&
  pathname.startsWith(root) &&
  /^(|archive|practice|table|(challenge|daily|set)(\/[\d-]+)?)$/.test(pathname.slice(root.length));
