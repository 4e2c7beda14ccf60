// Link a device, and what Statistics says of it.
/** @import { Page } from "../pages/page.js" */

import { codePanel } from "../codes/panel.js";
import { say } from "../language/wording.js";
import { button, statusLine } from "../ui/controls.js";
import { showConfirmation, showDialog } from "../ui/dialog.js";
import { el, setText } from "../ui/dom.js";
import { notice } from "../ui/messages.js";
import { explainSave, startSyncing } from "./watch.js";

/** @param {Page} page */
export function showLinkDialog(page) {
  const { link, sync } = startSyncing(page);
  notice("save", false);
  const dialog = showDialog(
    "link-device",
    [say("Link a device")],
    codePanel(page.api, link.code, explainSave),
    // A Home Screen app has no address bar in which to open /go.
    el("a", { href: `${page.config.root}go` }, say("Type a code from another device")),
    el(
      "p",
      { class: "aside" },
      say(
        "This site keeps a copy of your games, with no account. That protects them on one device too.",
      ),
    ),
  );
  // For the games of the device that has just been linked.
  dialog.addEventListener("close", sync);
}

/**
 * For Statistics: how the save stands, and the ways to leave it.
 * @type {(page: Page, dialog: HTMLElement) => HTMLElement}
 */
export function saveSection(page, dialog) {
  const { link, failure } = startSyncing(page);
  const status = statusLine();

  /** @param {() => Promise<void>} leave */
  async function act(leave) {
    try {
      await leave();
      buttons.hidden = true;
      status.textContent = say("Your games are now on this device only.");
    } catch (error) {
      status.textContent = explainSave(error);
    }
    status.focus();
  }

  const unlink = () =>
    showConfirmation("unlink", {
      question: say("Unlink this device?"),
      consequence: say(
        "It keeps its games, but stops sharing them. The save stays for your other devices.",
      ),
      no: say("Cancel"),
      yes: say("Unlink"),
      act: () => act(link.unlink),
    });
  const deleteSave = () =>
    showConfirmation("delete-save", {
      question: say("Delete the save?"),
      consequence: say(
        "This site's copy is deleted, and every device is unlinked. Each keeps the games that it has.",
      ),
      no: say("Cancel"),
      yes: say("Delete"),
      act: () => act(link.deleteSave),
    });
  const buttons = el(
    "div",
    { class: "buttons" },
    button(say("Unlink this device"), unlink, "chip"),
    button(say("Delete the save"), deleteSave, "chip"),
  );
  const section = el("div", { class: "stack tight" }, status, buttons);

  function describe() {
    if (failure()) {
      // Translators: {problem} is a whole sentence.
      return say("{problem} Your latest games may be on this device only.", {
        problem: explainSave(failure()),
      });
    }
    if (link.hasRefused()) return say("Some games could not be saved.");
    return say("This device is linked, and your games are saved on this site.");
  }

  function draw() {
    section.hidden = buttons.hidden = !link.isLinked();
    if (link.isLinked()) setText(status, describe());
  }

  status.tabIndex = -1;
  draw();
  addEventListener("synced", draw);
  dialog.addEventListener("close", () => removeEventListener("synced", draw));
  return section;
}
