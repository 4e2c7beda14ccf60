/** @import { Difference } from "./conflicts.js" */

import { say } from "../../language/wording.js";
import { button } from "../../ui/controls.js";
import { createCopier } from "../../ui/copier.js";
import { showDialog } from "../../ui/dialog.js";
import { el } from "../../ui/dom.js";
import { conflictList } from "./conflicts.js";

/**
 * What a restore did, in sentences, and its conflicts.
 * @typedef {object} Report
 * @property {(string | false)[]} messages
 * @property {{differences: Difference[], choose: (chosen: Difference[]) => Report}} [choice]
 */

const ABOUT = say("Your games and statistics are kept in this browser and nowhere else.");
const SAFARI = say(
  "Safari clears them after seven days without a visit. To prevent that on an iPhone or iPad, choose Share, then Add to Home Screen, and restore a backup there.",
);
const SAFARI_WITH_SAVES = say(
  "Safari clears them after seven days without a visit. To prevent that, choose Link a device in Statistics.",
);
const RESTORING = say(
  "A backup adds to the games here. Where the two differ, what is here stays unless you choose.",
);

/** @type {(name: string, text: string) => void} */
function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {object} backup
 * @param {string} backup.fileName
 * @param {boolean} backup.isLinked
 * @param {boolean} backup.canLink
 * @param {() => string} backup.write
 * @param {(source: File | string) => Promise<Report>} backup.restore
 */
export function showBackupDialog({ fileName, isLinked, canLink, write, restore }) {
  // Translators: Spoken. Names a field that holds the text.
  const copier = createCopier(say("Backup to copy"));
  const status = el("p", { role: "status", tabindex: -1 });
  const conflicts = el("div");
  const pasted = el("textarea", { rows: 2, spellcheck: "false", autocapitalize: "off" });
  const file = el("input", { type: "file", hidden: true });

  /** @param {Report} shown */
  function show({ messages, choice }) {
    status.textContent = messages.filter(Boolean).join(" ");
    conflicts.replaceChildren();
    if (choice?.differences.length) {
      conflicts.append(conflictList(choice.differences, (chosen) => show(choice.choose(chosen))));
    }
    status.focus({ preventScroll: true });
    status.scrollIntoView({ block: "start" });
  }

  /** @param {File | string} source */
  async function report(source) {
    show({ messages: [say("Restoring…")] });
    show(await restore(source));
  }
  file.onchange = async () => {
    if (file.files?.length) await report(file.files[0]);
    // Or choosing the same file again would do nothing.
    file.value = "";
  };

  showDialog(
    "backup",
    [say("Back up or restore")],
    !isLinked &&
      el(
        "div",
        { class: "stack tight" },
        el("p", {}, ABOUT),
        el("p", { class: "aside" }, canLink ? SAFARI_WITH_SAVES : SAFARI),
      ),
    el(
      "div",
      { class: "stack tight" },
      el("h3", {}, say("Back up")),
      el(
        "div",
        { class: "buttons" },
        button(say("Save to a file"), () => download(fileName, write()), "button primary"),
        button(say("Copy as text"), () => copier.copy(write())),
      ),
      ...copier.nodes,
    ),
    el(
      "div",
      { class: "stack tight" },
      el("h3", {}, say("Restore")),
      el("p", { class: "aside" }, RESTORING),
      button(say("Restore from a file"), () => file.click()),
      file,
      el("label", { class: "aside" }, say("Or paste a backup"), pasted),
      button(say("Restore from text"), () => report(pasted.value)),
      status,
      conflicts,
    ),
  );
}
