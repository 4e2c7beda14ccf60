// All that a page can open on top of itself. It is one bundle, which pages fetch when idle.
export { confirmGivingUp } from "../ui/dialog.js";
export { showBackup } from "./backup-dialog.js";
export { showResults } from "./results-dialog.js";
export { showSettings } from "./settings-dialog.js";
export { showStatistics } from "./statistics-dialog.js";
