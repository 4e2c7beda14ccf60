// Linked devices. A page fetches this bundle only once its player has asked to link.

export { saveSection, showLinkDialog } from "../saves/dialog.js";
export { startSyncing } from "../saves/watch.js";
