// The dialogs that take a member to another device: by their link, or by a code.
/** @import { Api } from "../api/client.js" */
/** @import { Page } from "../pages/page.js" */
/** @import { Session } from "./session.js" */
import { explain } from "../api/client.js";
import { codePanel, isShownCode } from "../codes/panel.js";
import { say } from "../language/wording.js";
import { openStore } from "../storage/store.js";
import { button } from "../ui/controls.js";
import { createCopier } from "../ui/copier.js";
import { showDialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { withToken } from "./links.js";

/**
 * Games from when the edition was open belong to no member, but can still be backed up.
 * @param {Page} page
 */
function earlierGames(page) {
  const { openStorageKey = "", alphabet } = page.config;
  const store = openStore(openStorageKey, undefined, { alphabet });
  const { games, results, opening } = store.state();
  if (!opening && !Object.keys({ ...games, ...results }).length) return [];
  const backUp = async () => (await page.transfers.load())?.showBackup({ ...page, store });
  return [
    el("h3", {}, say("Earlier games")),
    el(
      "p",
      { class: "aside" },
      say("This browser also has games from when anyone could play here. They are kept apart."),
    ),
    button(say("Back up or restore"), backUp),
  ];
}

/** @type {(page: Page, session: Session) => void} */
export function showOwnLink(page, session) {
  const copier = createCopier(say("Link to copy"));
  const link = withToken(location.origin + page.config.root, String(session.token()));
  showDialog(
    "membership",
    [say("Your link")],
    el("p", {}, say("Open it on another device, and your games and streak are there too.")),
    el("p", {}, el("b", {}, say("Keep it to yourself: whoever has it can play as you."))),
    button(say("Copy link"), () => copier.copy(link), "button primary"),
    ...copier.nodes,
    ...earlierGames(page),
  );
}

/** @param {Api} api */
export function showDeviceCode(api) {
  const issue = () => api.request("device-code", {}, isShownCode);
  showDialog("link-device", [say("Link a device")], codePanel(api, issue, explain));
}
