/** @import { Mode } from "../play/mode.js" */
import { preview } from "../modes/shared/preview.js";
import { readConfig } from "../ui/config.js";
import { clearHash, hasSecretInHash } from "../ui/url-hash.js";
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
  return startPage(config, config.isPreview ? preview(mode, config) : mode);
}
