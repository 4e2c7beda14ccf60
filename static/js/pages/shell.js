/** @import { Config, Slot } from "../core/types.js" */
/** @import { Api } from "../session/api.js" */
/** @import { Store } from "../session/storage.js" */
/** @import { Clock } from "../session/today.js" */
import { connect } from "../session/api.js";
import { openStore } from "../session/storage.js";
import { followDay } from "../session/today.js";
import { byId, showModal } from "../ui/dom.js";
import { notice } from "../ui/messages.js";

/**
 * What every page has, and hands to the parts that it loads on demand.
 * @typedef {object} Shell
 * @property {Config} config
 * @property {Store} store
 * @property {Api} api
 * @property {Clock} clock
 * @property {() => Slot | undefined} slot The game on the board, if there is a board.
 * @property {<T>(loading: Promise<T>) => Promise<T | undefined>} load
 */

const TROUBLES = {
  unsaved: "This browser's storage is blocked or full, so your games are not being saved.",
  newer: "Your saved games are from a newer version of this site, so new ones are not being saved.",
  damaged: "Some saved data could not be read, and has been set aside.",
};

/** @type {Shell["load"]} */
const load = (loading) =>
  loading.catch(() => {
    notice("load", "Part of the page could not be loaded.", { href: "", label: "Reload" });
    return undefined;
  });

/** @returns {Shell} */
export function startShell() {
  /** @type {Config} */
  const config = JSON.parse(byId("config").textContent);
  const root = document.documentElement;
  const store = openStore(String(root.dataset.storageKey));
  const api = connect(config.root);
  const clock = followDay(config.day, Number(root.dataset.servedAt), api, Date.now);
  const shell = { config, store, api, clock, load, slot: () => undefined };

  function draw() {
    // For the script in the page's head, which has to know the theme before the first paint.
    dispatchEvent(new CustomEvent("settings", { detail: store.state().settings }));
    const trouble = store.trouble();
    notice("storage", !!trouble && TROUBLES[trouble]);
  }
  store.subscribe(draw);
  draw();

  addEventListener("storage", store.refresh);
  setInterval(clock.check, 1000);
  addEventListener("focus", clock.ask);
  // While a page is away it may miss storage events, and the device's clock may stop or change.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    store.refresh();
    void clock.ask();
  });

  byId("open-menu").onclick = () => showModal(byId("menu"));
  byId("open-rules").onclick = () => showModal(byId("rules"));
  byId("open-statistics").onclick = async () =>
    (await load(import("./statistics.js")))?.showStatistics(shell);
  byId("open-settings").onclick = async () =>
    (await load(import("./settings.js")))?.showSettings(shell);
  // So that Back does not return to an open menu.
  addEventListener("pagehide", () => /** @type {HTMLDialogElement} */ (byId("menu")).close());
  return shell;
}
