// What changes in every mode for a member: the server keeps their games, and the browser a copy.
/** @import { Api } from "../../api/client.js" */
/** @import { Mode } from "../../play/mode.js" */
/** @import { Config } from "../../rules/types.js" */
/** @import { Store } from "../../storage/store.js" */
/** @import { Me } from "../record.js" */
/** @import { Session } from "../session.js" */

import { withBearerToken } from "../../api/bearer-token.js";
import { say } from "../../language/wording.js";
import { openEditionStore } from "../../storage/edition-store.js";
import { storageKeys } from "../../ui/config.js";
import { el } from "../../ui/dom.js";
import { connectMember } from "../api.js";
import { showDeviceCode } from "../link-dialog.js";
import { isDayPass } from "../links.js";
import { reloadWithToken, urlWithToken } from "../navigation.js";
import { onReturn } from "../on-return.js";
import { pointsLine } from "../points.js";
import { isRecorded, isReplay, withRecord } from "../record.js";

/**
 * A members' page is requested without a token, so it comes without its puzzle.
 * @typedef {object} PuzzleFetcher
 * @property {(config: Config, api: Api, id: string) => Promise<FetchedConfig>} [fetchPuzzle] The
 *   id is the last part of the page's path.
 * @property {{heading: string, text: string}} [notFound] Shown if there is no such puzzle.
 */
/** @typedef {Partial<Config> & {redirect?: string}} FetchedConfig */
/** @typedef {Mode & PuzzleFetcher} MemberMode */

/**
 * Opens the browser's copy of a member's games, and brings it up to date.
 * @type {(config: Config, session: Session, me: Me) => Store}
 */
function openMemberStore(config, session, { id, games }) {
  const { key, mainKey } = storageKeys();
  const parentKeys = [String(config.openStorageKey), mainKey];
  const open = () => openEditionStore(config, key, parentKeys, session.storage);
  if (open().state().member !== id) session.clearGames();
  const store = open();
  store.update((state) => {
    const rulesSeen = state.settings.rulesSeen || games.length > 0;
    return { ...withRecord(state, games), member: id, settings: { ...state.settings, rulesSeen } };
  });
  return store;
}

/** @type {(mode: Mode, config: Config, session: Session, me: Me) => Mode} */
export function asMember(mode, config, session, me) {
  const store = openMemberStore(config, session, me);
  const send = withBearerToken(String(session.token()));
  const { api, sync } = connectMember(config, store, send, () => reloadWithToken(session));
  // The member may have played elsewhere meanwhile. If a sync fails, their next move will find out.
  onReturn(sync);

  /** @param {string} key A result's. */
  function note(key) {
    const puzzle = store.state().results[key];
    if (isReplay({ key, puzzle })) {
      return el("p", { class: "aside" }, say("This was a replay. Your first game stands."));
    }
    const hasPoints = puzzle.date && me.hasTable;
    return hasPoints ? pointsLine(store, key, sync, `${config.root}table`) : undefined;
  }

  return {
    ...mode,
    openStore: () => store,
    api,
    pageUrl: (url) => urlWithToken(session, url),
    linkDevice: isDayPass(session.token()) ? undefined : () => showDeviceCode(api),
    unsavedMessage: say("This browser cannot remember you, so keep your link."),
    backupNote: say(
      "Your games follow you to any device, so they need no backup. Practice and friends’ challenges stay in this browser.",
    ),

    label(ref) {
      if (isReplay(ref)) return say("Replay, not recorded");
      // Translators: Beside a word's title. Only the player's first game of it is recorded.
      return !ref.puzzle.date && ref.puzzle.recorded && say("First game counts");
    },

    giveUpWarning: (ref) =>
      ref.puzzle.recorded && !isReplay(ref)
        ? say("This is final. You will see the word, and the game is recorded as a loss.")
        : undefined,

    card: (page, key, area) => ({
      ...mode.card?.(page, key, area),
      note: note(key),
      // Other members have yet to play this word.
      hideChallenge: isRecorded(store.state().results[key]),
    }),
  };
}
