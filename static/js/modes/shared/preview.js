// A curator's preview of another mode. Nothing is saved, and the word is still a secret.
/** @import { Mode } from "../../play/mode.js" */
/** @import { Config } from "../../rules/types.js" */
import { openMemoryStore } from "../../storage/edition-store.js";
import { storageKeys } from "../../ui/config.js";

/** @type {(mode: Mode, config: Config) => Mode} */
export const preview = (mode, config) => ({
  ...mode,

  openStore() {
    const { key, mainKey } = storageKeys();
    return openMemoryStore(config, [key, mainKey]);
  },

  // A day's preview is played as the daily will be.
  mayGiveUp: !config.isDayPreview && mode.mayGiveUp,

  card: (...args) => ({ ...mode.card?.(...args), hideLink: true, hideChallenge: true }),
});
