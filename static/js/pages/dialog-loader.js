/** @import { Config } from "../core/types.js" */
import { el } from "../ui/dom.js";
import { notice } from "../ui/messages.js";

/** @typedef {typeof import("../dialogs/index.js")} Dialogs */

/** @param {string} href */
const fetchStyles = (href) =>
  new Promise((onload, onerror) => {
    document.head.append(el("link", { rel: "stylesheet", href, onload, onerror }));
  });

/**
 * The dialogs are no part of the page, so that the first guess does not wait for them.
 * @param {Config["dialogs"]} addresses
 */
export function createDialogLoader({ script, styles }) {
  /** @type {Promise<Dialogs | undefined> | undefined} */
  let loading;
  let failures = 0;

  /** Fetches them, and says nothing if that fails. */
  function prefetch() {
    // A browser remembers a failed import, so each new attempt needs an address of its own.
    const query = failures ? `?attempt=${failures}` : "";
    loading ??= Promise.all([import(script + query), fetchStyles(styles + query)]).then(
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
    if (!dialogs) notice("load", "Part of the page could not be loaded. Try again in a moment.");
    return dialogs;
  }

  return { prefetch, load };
}
