import { say } from "../language/wording.js";
import { el } from "../ui/dom.js";
import { notice } from "../ui/messages.js";

/**
 * @template Exports
 * @typedef {Record<"prefetch" | "load", () => Promise<Exports | undefined>>} LazyBundle
 */

const RETRY = 5000;

/** @param {string} href */
const fetchStyles = (href) =>
  new Promise((onload, reject) => {
    const link = el("link", { rel: "stylesheet", href, onload });
    link.onerror = () => reject(link.remove());
    document.head.append(link);
  });

/**
 * A bundle that is fetched apart from the page, so that the first guess does not wait for it.
 * @template Exports What the script exports.
 * @param {string} script
 * @param {string} [styles]
 * @returns {LazyBundle<Exports>}
 */
export function lazyBundle(script, styles) {
  /** @type {Promise<Exports | undefined> | undefined} */
  let loading;
  let failures = 0;
  let retry = 0;

  /** Fetches it, and fails silently. */
  function prefetch() {
    // A browser remembers a failed import, so each new attempt needs a URL of its own.
    const query = failures ? `?attempt=${failures}` : "";
    loading ??= Promise.all([import(script + query), styles && fetchStyles(styles + query)]).then(
      ([bundle]) => {
        notice("load", false);
        return bundle;
      },
      () => {
        failures++;
        loading = undefined;
      },
    );
    return loading;
  }

  /** Returns it, or tells the player that it could not be loaded. */
  async function load() {
    const bundle = await prefetch();
    if (!bundle) {
      notice("load", say("Part of the page could not be loaded."), {
        href: "",
        label: say("Reload"),
      });
      retryUntilLoaded();
    }
    return bundle;
  }

  /** So that the notice is removed once the network is back. */
  function retryUntilLoaded() {
    clearTimeout(retry);
    retry = setTimeout(async () => (await prefetch()) ?? retryUntilLoaded(), RETRY);
  }

  return { prefetch, load };
}
