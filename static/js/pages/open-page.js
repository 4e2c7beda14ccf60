/** @import { Mode } from "../play/mode.js" */
import { preview } from "../modes/shared/preview.js";
import { hasSaveKey } from "../storage/save-key.js";
import { readConfig } from "../ui/config.js";
import { clearHash, hasSecretInHash } from "../ui/url-hash.js";
import { lazyBundle } from "./lazy-bundle.js";
import { startPage } from "./page.js";

/**
 * Starts a page of an edition that anyone may play, or a curator's preview.
 * @param {Mode} mode
 */
export function startOpenPage(mode = {}) {
  const config = readConfig();
  // A token from when the edition was for members would work again if it went back to them.
  if (hasSecretInHash()) clearHash();
  // A link that only adds a hash loads nothing, and the edition may have gone back meanwhile.
  addEventListener("hashchange", () => hasSecretInHash() && location.reload());
  const page = startPage(config, config.isPreview ? preview(mode, config) : mode);
  // A frame's state may have come from its host, which must not be able to change a save.
  if (config.saves && top === self) {
    const saves = lazyBundle(config.saves);
    page.saves = saves;
    const isLinked = () => config.hasKey || hasSaveKey(config.root);
    const syncIfLinked = async () => isLinked() && (await saves.prefetch())?.startSyncing(page);
    // She knows the rules, and they would cover the games that are about to arrive.
    if (isLinked() && !page.store.state().settings.rulesSeen) page.store.set({ rulesSeen: true });
    // Another tab may link, or the bundle may fail to load.
    page.store.subscribe(syncIfLinked);
    void syncIfLinked();
  }
  return page;
}
