// Keeps a tab signed in as the right member, from page to page and when other tabs sign in or out.
/** @import { Session } from "./session.js" */
import { clearHash, hasSecretInHash } from "../ui/url-hash.js";
import { parseLink, withToken } from "./links.js";

/** Hides the page first, since a reload may be slow or fail. */
export function hideAndReload() {
  document.documentElement.hidden = true;
  location.reload();
}

/**
 * Reloads with the member's token, which goes in the URL if it could not be stored.
 * @param {Session} session
 */
export function reloadWithToken(session) {
  const token = session.token();
  if (token && !session.isStored()) history.replaceState(null, "", withToken(location.href, token));
  else if (parseLink(location.hash).code !== undefined) clearHash();
  hideAndReload();
}

/**
 * A page that cannot find the token in storage gets it in the URL's hash, which is never sent.
 * @type {(session: Session, url: string, inOwnTab?: boolean) => string}
 */
export function urlWithToken(session, url, inOwnTab = false) {
  const token = session.token();
  return token && (inOwnTab || !session.isStored()) ? withToken(url, token) : url;
}

/**
 * @param {Session} session
 * @param {string} root
 */
export function watchSession(session, root) {
  const check = () => session.hasChangedElsewhere() && hideAndReload();
  // A page that was asleep, or comes back by the Back button, has missed storage events.
  for (const type of ["storage", "pageshow", "focus"]) addEventListener(type, check);
  document.addEventListener("visibilitychange", check);
  // Without storage there is no telling whether the member has left since.
  addEventListener(
    "pageshow",
    ({ persisted }) => persisted && !session.isStored() && hideAndReload(),
  );

  addEventListener("hashchange", () => hasSecretInHash() && hideAndReload());

  addEventListener("click", (click) => {
    const link = /** @type {Element} */ (click.target).closest("a");
    const href = link?.getAttribute("href");
    if (!link || !href || href.startsWith("#") || !isOwnPage(link, root)) return;
    link.href = urlWithToken(session, link.href, link.target === "_blank");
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
  /^(|archive|practice|race|table|(challenge|daily|set)(\/[\d-]+)?)$/.test(
    pathname.slice(root.length),
  );
