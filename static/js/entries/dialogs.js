// The dialogs that most players open. Pages fetch this bundle when they are idle.

export { confirmGivingUp } from "../dialogs/give-up/index.js";
export { showResults } from "../dialogs/results/index.js";
export { showSettings } from "../dialogs/settings/index.js";
export { showStatistics } from "../dialogs/statistics/index.js";
