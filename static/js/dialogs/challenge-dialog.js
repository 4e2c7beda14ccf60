/** @import { Config } from "../core/types.js" */
/** @import { Api } from "../session/api.js" */

import { say } from "../core/wording.js";
import { explain } from "../session/api.js";
import { showDialog, statusLine } from "../ui/dialog.js";
import { linkPanel } from "../ui/link-panel.js";

/**
 * A word has one id, so a random token makes each link to it a new game.
 * @type {(config: Config, api: Api, word: string) => Promise<string>}
 */
export async function challengeLink({ root }, api, word) {
  const { wordId } = await api.challenge(word);
  const token = crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
  return `${location.origin}${root}challenge/${wordId}?t=${token}`;
}

/** @type {(config: Config, api: Api, word: string) => Promise<void>} */
export async function showChallenge(config, api, word) {
  const status = statusLine();
  showDialog("challenge", [say("Challenge a friend")], status);
  status.textContent = say("Making a link…");
  try {
    status.after(linkPanel(await challengeLink(config, api, word)));
    status.textContent = "";
  } catch (error) {
    status.textContent = explain(error);
  }
}
