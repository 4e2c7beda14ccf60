/** @import { Store } from "../session/storage.js" */
/** @import { Page } from "../pages/page.js" */
import {
  countChanges,
  MAX_BACKUP_SIZE,
  readBackup,
  TOO_LARGE,
  writeBackup,
} from "../core/backup-file.js";
import { merge } from "../core/merge.js";
import { plural } from "../core/wording.js";
import { showBackupDialog } from "../ui/backup-form.js";

/** @param {File | string} source */
async function open(source) {
  if (typeof source === "string") return readBackup(source);
  if (source.size > MAX_BACKUP_SIZE) return { refusal: TOO_LARGE };
  return source.text().then(readBackup, () => ({ refusal: "That file could not be read." }));
}

/** @type {(store: Store, source: File | string) => Promise<string>} */
async function restore(store, source) {
  const backup = await open(source);
  if ("refusal" in backup) return `${backup.refusal} Nothing was changed.`;
  const changes = countChanges(store.read(), backup.state);
  store.update((state) => merge(state, backup.state));
  const unsaved = store.trouble() === "unsaved" || store.trouble() === "newer";
  return [
    changes ? `Restored ${plural(changes, "game")}.` : "Nothing new: those games are already here.",
    backup.damaged && `Skipped ${plural(backup.damaged, "damaged game")}.`,
    unsaved && "This browser cannot save them, so keep the backup.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {Page} page */
export function showBackup({ store, clock }) {
  showBackupDialog({
    fileName: `wordle-backup-${clock.today()}.json`,
    write: () => writeBackup(store.read()),
    restore: (source) => restore(store, source),
  });
}
