import { createCopier } from "./copier.js";
import { button, showDialog, statusLine } from "./dialog.js";
import { el } from "./dom.js";

const ABOUT = "Your games and statistics are kept in this browser and nowhere else.";
const SAFARI =
  "Safari clears them after seven days without a visit. To prevent that on an iPhone or iPad, " +
  "choose Share, then Add to Home Screen, and restore a backup there.";

/** @type {(name: string, text: string) => void} */
function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {object} backup
 * @param {string} backup.fileName
 * @param {() => string} backup.write
 * @param {(source: File | string) => Promise<string>} backup.restore Says what it did.
 */
export function showBackupDialog({ fileName, write, restore }) {
  const copier = createCopier("Backup to copy");
  const status = statusLine();
  const pasted = el("textarea", { rows: 2, spellcheck: "false", autocapitalize: "off" });
  const file = el("input", { type: "file", hidden: true });

  /** @param {File | string} source */
  async function report(source) {
    status.textContent = "";
    status.textContent = await restore(source);
    status.scrollIntoView({ block: "nearest" });
  }
  file.onchange = async () => {
    if (file.files?.length) await report(file.files[0]);
    // Or choosing the same file again would do nothing.
    file.value = "";
  };

  showDialog(
    "backup",
    ["Back up or restore"],
    el("div", { class: "stack tight" }, el("p", {}, ABOUT), el("p", { class: "aside" }, SAFARI)),
    el(
      "div",
      { class: "stack tight" },
      el("h3", {}, "Back up"),
      el(
        "div",
        { class: "buttons" },
        button("Save to a file", () => download(fileName, write()), "button primary"),
        button("Copy as text", () => copier.copy(write())),
      ),
      ...copier.nodes,
    ),
    el(
      "div",
      { class: "stack tight" },
      el("h3", {}, "Restore"),
      el("p", { class: "aside" }, "A backup is merged with the games here. Nothing is removed."),
      button("Restore from a file", () => file.click()),
      file,
      el("label", { class: "aside" }, "Or paste a backup", pasted),
      button("Restore from text", () => report(pasted.value)),
      status,
    ),
  );
}
