// Starts a page for a member whom the server knows.
/** @import { Config } from "../core/types.js" */
/** @import { Page } from "../pages/page.js" */
/** @import { Pass } from "./pass.js" */
/** @import { Me } from "./record.js" */
import { say } from "../core/wording.js";
import { startPage } from "../pages/page.js";
import { startArchive } from "../screens/archive.js";
import { startChallengeMaker } from "../screens/challenge-maker.js";
import { startNoDaily } from "../screens/no-daily.js";
import { openEditionStore } from "../session/edition-store.js";
import { byId } from "../ui/dom.js";
import { startMembersBoard, startMembersSet } from "./attempts.js";
import { isolated } from "./door.js";
import { bearing, connectMember } from "./member-api.js";
import { createMember } from "./membership.js";
import { notYou, showOwnLink } from "./own-link.js";
import { withRecord } from "./record.js";
import { startTable } from "./table.js";
import { addressFor, reopen } from "./travel.js";

/** @type {Record<string, (page: Page) => void>} */
const SCREENS = {
  play: startMembersBoard,
  set: startMembersSet,
  table: startTable,
  archive: startArchive,
  "no-daily": startNoDaily,
  "challenge-maker": startChallengeMaker,
};

/** @type {(config: Config, pass: Pass, me: Me) => Page["store"]} */
function openGames(config, pass, { id, games }) {
  const { storageKey = "", siteStorageKey = "" } = document.documentElement.dataset;
  const parentKeys = [String(config.openStorageKey), siteStorageKey];
  const open = () => openEditionStore(config, storageKey, parentKeys, pass.storage);
  if (open().state().member !== id) pass.dropGames();
  const store = open();
  store.update((state) => {
    const rulesSeen = state.settings.rulesSeen || games.length > 0;
    return { ...withRecord(state, games), member: id, settings: { ...state.settings, rulesSeen } };
  });
  return store;
}

/** @type {(config: Config, pass: Pass, me: Me) => void} */
export function admit(config, pass, me) {
  const store = openGames(config, pass, me);
  const send = bearing(String(pass.token()));
  const { api, catchUp } = connectMember(config, store, send, () => reopen(pass));
  const member = createMember(store, catchUp, me.hasTable && `${config.root}table`);
  const go = (/** @type {string} */ address) => location.assign(addressFor(pass, address));

  byId("door").remove();
  delete document.documentElement.dataset.door;
  byId("hello").textContent = say("Hello, {name}", { name: isolated(me.name) });
  byId("greeting").append(notYou(pass, "not-you"));
  byId("greeting").hidden = false;
  const page = startPage({ config, store, api, go, member });
  byId("open-membership").onclick = () => {
    /** @type {HTMLDialogElement} */ (byId("menu")).close();
    showOwnLink(page, pass);
  };

  /** @type {Promise<unknown> | undefined} */
  let asking;
  /** They may have played elsewhere meanwhile. If this fails, their next move will find out. */
  function onReturn() {
    const done = () => (asking = undefined);
    if (!document.hidden) asking ??= catchUp().then(done, done);
  }
  addEventListener("focus", onReturn);
  addEventListener("online", onReturn);
  document.addEventListener("visibilitychange", onReturn);
  SCREENS[String(config.screen)](page);
}
