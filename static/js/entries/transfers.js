// Importing and exporting games. Few need it, so only a dialog that offers it fetches this bundle.

export { showBackup } from "../dialogs/backup/index.js";
export { showOpeningBalance } from "../dialogs/opening-balance/index.js";
