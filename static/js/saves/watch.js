// When a page syncs: on opening, on being returned to, and after any change. Never before a guess.
/** @import { Page } from "../pages/page.js" */

import { withBearerToken } from "../api/bearer-token.js";
import { connect, explain, hasCode } from "../api/client.js";
import { say } from "../language/wording.js";
import { reportLostMoves } from "../play/lost-moves.js";
import { notice } from "../ui/messages.js";
import { withSharedGameId } from "./game-id.js";
import { openLink } from "./link.js";

/** @typedef {ReturnType<typeof watch>} Syncing */

// By then a guess has been sent, or its row drawn.
const SETTLE_TIME = 50;
const FIRST_RETRY = 2000;
const LAST_RETRY = 300_000;
// Asking again soon would send the same and get the same.
const LIMITS = ["save_full", "saved_too_much", "saves_off", "not_found", "closed", "unsaved"];

/** @param {any} error */
export function explainSave(error) {
  if (hasCode(error, "save_full")) return say("A save can hold at most 5 MB of games.");
  if (hasCode(error, "unsaved")) return say("This browser cannot store games, so it cannot link.");
  const isRefusal = hasCode(error, "saves_full", "saved_too_much", "saves_off");
  return isRefusal ? String(error.details.message) : explain(error);
}

/** @param {Page} page */
function watch(page) {
  const { config, store, api } = page;
  const link = openLink(config, store, (key) =>
    key ? connect(config.root, withBearerToken(key)) : api,
  );
  /** @type {unknown} Why the last sync failed. */
  let failure;
  let [isRunning, isAskedAgain] = [false, false];
  let [retry, retryTimer, changeTimer] = [FIRST_RETRY, 0, 0];

  /** @param {unknown} error */
  function report(error) {
    if (hasCode(error, "no_save")) {
      notice("save", say("The save was deleted. Your games are still on this device."));
    } else if (hasCode(error, "save_full")) notice("save", explainSave(error));
    else if (link.isLinked() && !hasCode(error, ...LIMITS)) {
      retryTimer = setTimeout(() => document.hidden || sync(), retry);
      retry = Math.min(2 * retry, LAST_RETRY);
    }
  }

  async function sync() {
    isAskedAgain = isRunning;
    if (isRunning) return;
    isRunning = true;
    clearTimeout(retryTimer);
    try {
      if (await link.sync()) notice("save", say("This device is now linked."));
      [failure, retry] = [undefined, FIRST_RETRY];
    } catch (error) {
      failure = error;
      report(error);
    }
    isRunning = false;
    if (document.hidden) link.writeProgress();
    dispatchEvent(new Event("synced"));
    if (isAskedAgain) void sync();
  }

  async function syncIfDue() {
    const isDue = link.isLinked() && !hasCode(failure, ...LIMITS) && (await link.hasUnsent());
    // A sync that is running sends whatever changes meanwhile.
    if (isDue && !isRunning) void sync();
  }

  function onChange() {
    const reserved = link.isLinked() && withSharedGameId(store.state(), page.gameKey());
    // The guess that uses the id stores it.
    if (reserved) store.updateLazily((state) => withSharedGameId(state, page.gameKey()) ?? state);
    void syncIfDue();
  }

  function onChangeSoon() {
    clearTimeout(changeTimer);
    // A hidden tab sees the changes of the one in use, which sends them itself.
    if (!document.hidden) changeTimer = setTimeout(onChange, SETTLE_TIME);
  }

  function onLeave() {
    link.writeProgress();
    void syncIfDue();
  }

  // These often come together.
  const onReturn = () => isRunning || sync();
  store.subscribe(onChangeSoon);
  addEventListener("synced", () => failure || onChangeSoon());
  addEventListener("online", sync);
  addEventListener("focus", onReturn);
  document.addEventListener("visibilitychange", () => (document.hidden ? onLeave() : onReturn()));
  reportLostMoves(
    page,
    say("Another device played this game first, so your last move was not used."),
  );
  void sync();
  onChangeSoon();
  return { link, sync, failure: () => failure };
}

/** @type {Syncing | undefined} */
let started;

/** @type {(page: Page) => Syncing} Safe to repeat. */
export const startSyncing = (page) => (started ??= watch(page));
