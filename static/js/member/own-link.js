// Taking one's link to another device, and off this one.
/** @import { Page } from "../pages/page.js" */
/** @import { Pass } from "./pass.js" */
import { say } from "../core/wording.js";
import { openStore } from "../session/storage.js";
import { button } from "../ui/controls.js";
import { createCopier } from "../ui/copier.js";
import { showConfirmation, showDialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { withToken } from "./links.js";
import { startOver } from "./travel.js";

/** @type {(pass: Pass, look: string) => HTMLElement} */
export const notYou = (pass, look) =>
  button(
    say("Not you?"),
    () =>
      showConfirmation("not-you", {
        question: say("Forget this member here?"),
        consequence: say(
          "Their link and practice games leave this device. Their other games are safe, and come back with their link.",
        ),
        no: say("Cancel"),
        // Translators: A button: take a member's link and games off this device.
        yes: say("Forget"),
        act() {
          pass.forget();
          startOver();
        },
      }),
    look,
  );

/**
 * Games from when the edition was open are nobody's in particular, but must not be out of reach.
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

/** @type {(page: Page, pass: Pass) => void} */
export function showOwnLink(page, pass) {
  const copier = createCopier(say("Link to copy"));
  const link = withToken(location.origin + page.config.root, String(pass.token()));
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
