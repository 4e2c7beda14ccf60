// What a page opens on top of itself. It is one bundle, which pages fetch when idle.

export { confirmGivingUp } from "./give-up-dialog.js";
export { showResults } from "./results-dialog.js";
export { showSettings } from "./settings-dialog.js";
export { showStatistics } from "./statistics-dialog.js";
