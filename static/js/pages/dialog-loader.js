import { say } from "../core/wording.js";
import { el } from "../ui/dom.js";
import { notice } from "../ui/messages.js";

/**
 * @template Dialogs
 * @typedef {Record<"prefetch" | "load", () => Promise<Dialogs | undefined>>} DialogLoader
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
 * The dialogs are no part of the page, so that the first guess does not wait for them.
 * @template Dialogs What the script exports.
 * @param {string} script
 * @param {string} [styles]
 * @returns {DialogLoader<Dialogs>}
 */
export function createDialogLoader(script, styles) {
  /** @type {Promise<Dialogs | undefined> | undefined} */
  let loading;
  let failures = 0;
  let retry = 0;

  /** Fetches them, and says nothing if that fails. */
  function prefetch() {
    // A browser remembers a failed import, so each new attempt needs an address of its own.
    const query = failures ? `?attempt=${failures}` : "";
    loading ??= Promise.all([import(script + query), styles && fetchStyles(styles + query)]).then(
      ([dialogs]) => {
        notice("load", false);
        return dialogs;
      },
      () => {
        failures++;
        loading = undefined;
      },
    );
    return loading;
  }

  /** Gives them, or tells the player that they did not come. */
  async function load() {
    const dialogs = await prefetch();
    if (!dialogs) {
      notice("load", say("Part of the page could not be loaded."), {
        href: "",
        label: say("Reload"),
      });
      retryUntilLoaded();
    }
    return dialogs;
  }

  /** So that the notice goes when the fault does. */
  function retryUntilLoaded() {
    clearTimeout(retry);
    retry = setTimeout(async () => (await prefetch()) ?? retryUntilLoaded(), RETRY);
  }

  return { prefetch, load };
}
