/** @import { Api } from "../../api/client.js" */
/** @import { Config } from "../../rules/types.js" */

import { challengeLink } from "../../api/challenge-link.js";
import { explain } from "../../api/client.js";
import { say } from "../../language/wording.js";
import { statusLine } from "../../ui/controls.js";
import { showDialog } from "../../ui/dialog.js";
import { linkPanel } from "../../ui/link-panel.js";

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
