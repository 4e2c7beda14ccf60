// A page with a board. tools/bundle.js builds this once for each module in modes/.
/** @import { Mode } from "../play/mode.js" */
import { startOpenPage } from "../pages/open-page.js";
import { startPlaying } from "../play/start.js";

/** @param {Mode} mode */
export const play = (mode) => startPlaying(startOpenPage(mode));
