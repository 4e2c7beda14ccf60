/** @import { Api } from "../api/client.js" */
/** @import { Clock } from "../api/clock.js" */
/** @import { Mode } from "../play/mode.js" */
/** @import { Config } from "../rules/types.js" */
/** @import { Store } from "../storage/store.js" */
/** @import { LazyBundle } from "./lazy-bundle.js" */
import { connect } from "../api/client.js";
import { createClock } from "../api/clock.js";
import { showRules } from "../dialogs/rules/view.js";
import { hasOwnCapitals } from "../language/alphabet.js";
import { say } from "../language/wording.js";
import { openEditionStore } from "../storage/edition-store.js";
import { storageKeys } from "../ui/config.js";
import { byId, showModal } from "../ui/dom.js";
import { ignoreDoubleTaps } from "../ui/double-tap.js";
import { notice } from "../ui/messages.js";
import { lazyBundle } from "./lazy-bundle.js";

/**
 * What every page has, and passes to its mode and its dialogs.
 * @typedef {object} Page
 * @property {Config} config
 * @property {Mode} mode
 * @property {Store} store
 * @property {Api} api
 * @property {Clock} clock
 * @property {() => string} gameKey The key of the game on the board, or empty.
 * @property {(url: string) => void} go Opens another page of the edition.
 * @property {LazyBundle<typeof import("../entries/dialogs.js")>} dialogs
 * @property {LazyBundle<typeof import("../entries/coach.js")>} coach
 * @property {LazyBundle<typeof import("../entries/transfers.js")>} transfers
 * @property {LazyBundle<typeof import("../entries/saves.js")>} [saves] Where devices can be linked.
 */

const STORAGE_MESSAGES = {
  unsaved: say("This browser's storage is blocked or full, so your games are not being saved."),
  newer: say(
    "Your saved games are from a newer version of this site, so new ones are not being saved.",
  ),
  damaged: say("Some saved data could not be read, and has been set aside."),
};

/**
 * Opens the store and the API, and runs the header, the menu and the storage notices.
 * @param {Config} config
 * @param {Mode} mode
 * @returns {Page}
 */
export function startPage(config, mode) {
  if (hasOwnCapitals) document.documentElement.style.setProperty("--letter-case", "none");
  const { key, mainKey } = storageKeys();
  const store =
    mode.openStore?.(config) ??
    window.openHostStore?.(config) ??
    openEditionStore(config, key, [mainKey]);
  const api = mode.api ?? connect(config.root, undefined, config.alphabet);
  const go = (/** @type {string} */ url) => location.assign(mode.pageUrl?.(url) ?? url);
  const clock = createClock(config.day, Date.now(), api, Date.now);
  /** @type {Page["dialogs"]} */
  const dialogs = lazyBundle(config.dialogs.script, config.dialogs.styles);
  /** @type {Page["coach"]} */
  const coach = lazyBundle(config.dialogs.coach);
  /** @type {Page["transfers"]} */
  const transfers = lazyBundle(config.dialogs.transfers);
  const page = {
    config,
    mode,
    store,
    api,
    clock,
    dialogs,
    coach,
    transfers,
    go,
    gameKey: () => "",
  };

  const messages = {
    ...STORAGE_MESSAGES,
    unsaved: mode.unsavedMessage ?? STORAGE_MESSAGES.unsaved,
  };

  function draw() {
    // For the script in the page's head, which has to know the theme before the first paint.
    dispatchEvent(new CustomEvent("settings", { detail: store.state().settings }));
    const problem = store.problem();
    if (problem === "unsaved" && top !== self) {
      const ownTab = { href: location.href, label: say("Open in its own tab"), target: "_blank" };
      notice("storage", mode.unsavedMessage ?? say("Games are not saved here."), ownTab);
    } else notice("storage", !!problem && messages[problem]);
  }
  store.subscribe(draw);
  draw();

  addEventListener("storage", store.refresh);
  setInterval(clock.check, 1000);
  addEventListener("focus", clock.refresh);
  // While a page is away it may miss storage events, and the device's clock may stop or change.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    store.refresh();
    void clock.refresh();
  });

  ignoreDoubleTaps(!!mode.isOpenedByTap && !!document.referrer);
  byId("open-menu").onclick = () => showModal(byId("menu"));
  // In the markup, it would compete for the focus as the page loads, and log an error if it lost.
  byId("start").autofocus = true;
  byId("open-rules").onclick = () => showRules(config);
  byId("open-statistics").onclick = async () => (await dialogs.load())?.showStatistics(page);
  byId("open-settings").onclick = async () => (await dialogs.load())?.showSettings(page);
  // So that Back does not return to an open menu.
  addEventListener("pagehide", () => /** @type {HTMLDialogElement} */ (byId("menu")).close());
  // Safari has no requestIdleCallback. By now a quick player's first guess has gone.
  setTimeout(dialogs.prefetch, 1000);
  if (config.homework) import(config.homework).then((lists) => lists.showOpenLists(page));
  return page;
}
