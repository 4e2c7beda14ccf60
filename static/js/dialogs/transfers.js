// Carrying games in and out. Few want it, so it is a bundle that only a dialog offering it fetches.

export { showBackup } from "./backup-dialog.js";
export { showOpening } from "./opening-dialog.js";
