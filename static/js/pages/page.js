/** @import { Config } from "../core/types.js" */
/** @import { Api } from "../session/api.js" */
/** @import { Store } from "../session/storage.js" */
/** @import { Clock } from "../session/clock.js" */
/** @import { DialogLoader } from "./dialog-loader.js" */
import { hasOwnCapitals } from "../core/letters.js";
import { say } from "../core/wording.js";
import { connect } from "../session/api.js";
import { followDay } from "../session/clock.js";
import { openEditionStore } from "../session/edition-store.js";
import { clearHash, holdsSecret } from "../ui/address-bar.js";
import { byId, showModal } from "../ui/dom.js";
import { notice } from "../ui/messages.js";
import { ignoreSecondTaps } from "../ui/second-taps.js";
import { createDialogLoader } from "./dialog-loader.js";

/**
 * What every page has, and hands to its dialogs.
 * @typedef {object} Page
 * @property {Config} config
 * @property {Store} store
 * @property {Api} api
 * @property {Clock} clock
 * @property {() => string} gameKey That of the game on the board, or empty.
 * @property {(address: string) => void} go Opens another page of the edition.
 * @property {import("../play/playing.js").Series} [series]
 * @property {import("../member/membership.js").Member} [member] In a members' edition.
 * @property {DialogLoader<typeof import("../dialogs/index.js")>} dialogs
 * @property {DialogLoader<typeof import("../dialogs/transfers.js")>} transfers
 */

const TROUBLES = {
  unsaved: say("This browser's storage is blocked or full, so your games are not being saved."),
  newer: say(
    "Your saved games are from a newer version of this site, so new ones are not being saved.",
  ),
  damaged: say("Some saved data could not be read, and has been set aside."),
};

/** @type {() => Config} */
export const readConfig = () => JSON.parse(byId("config").textContent);

/**
 * @param {Partial<Pick<Page, "config" | "store" | "api" | "go" | "member">>} own A member's parts.
 * @returns {Page}
 */
export function startPage(own = {}) {
  const root = document.documentElement;
  if (hasOwnCapitals) root.style.setProperty("--letter-case", "none");
  const { storageKey = "", siteStorageKey = "" } = root.dataset;
  const {
    config = readConfig(),
    store = openEditionStore(config, storageKey, [siteStorageKey]),
    api = connect(config.root, undefined, config.alphabet),
    go = (address) => location.assign(address),
    member,
  } = own;
  const clock = followDay(config.day, Date.now(), api, Date.now);
  /** @type {Page["dialogs"]} */
  const dialogs = createDialogLoader(config.dialogs.script, config.dialogs.styles);
  /** @type {Page["transfers"]} */
  const transfers = createDialogLoader(config.dialogs.transfers);
  const page = { config, store, api, clock, dialogs, transfers, go, member, gameKey: () => "" };

  if (!member) {
    // A link from when the edition was its members' would work again if it went back to them.
    if (holdsSecret()) clearHash();
    // One that only adds a # loads nothing, and the edition may have gone back meanwhile.
    addEventListener("hashchange", () => holdsSecret() && location.reload());
  }

  function draw() {
    // For the script in the page's head, which has to know the theme before the first paint.
    dispatchEvent(new CustomEvent("settings", { detail: store.state().settings }));
    const trouble = store.trouble();
    if (trouble === "unsaved" && top !== self) {
      const ownTab = { href: location.href, label: say("Open in its own tab"), target: "_blank" };
      notice("storage", member?.wording.unsaved ?? say("Games are not saved here."), ownTab);
    } else notice("storage", !!trouble && { ...TROUBLES, ...member?.wording }[trouble]);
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

  ignoreSecondTaps(config.page === "practice" && !!document.referrer);
  byId("open-menu").onclick = () => showModal(byId("menu"));
  // In the markup, it would bid for the focus as the page loads, and log an error on losing.
  byId("start").autofocus = true;
  byId("open-rules").onclick = () => showModal(byId("rules"));
  byId("open-statistics").onclick = async () => (await dialogs.load())?.showStatistics(page);
  byId("open-settings").onclick = async () => (await dialogs.load())?.showSettings(page);
  // So that Back does not return to an open menu.
  addEventListener("pagehide", () => /** @type {HTMLDialogElement} */ (byId("menu")).close());
  // Safari has no requestIdleCallback. By now a quick player's first guess has gone.
  setTimeout(dialogs.prefetch, 1000);
  return page;
}
