/** @import { Config, Settings, State } from "../core/types.js" */
import { editionMark, emptyState } from "../core/state.js";
import { openStore } from "./storage.js";

/**
 * The theme and accessibility settings under the first of these keys that is in use.
 * @type {(keys: string[], storage: () => Pick<Storage, "getItem">) => Settings}
 */
function inheritedSettings(keys, storage) {
  try {
    const text = keys.map((key) => storage().getItem(key)).find(Boolean);
    const { theme = "system", colorBlind, shareInWords } = JSON.parse(text ?? "").settings;
    return { theme, ...(colorBlind && { colorBlind }), ...(shareInWords && { shareInWords }) };
  } catch {
    return {};
  }
}

function scratchStorage() {
  const written = new Map();
  return () => ({
    getItem: (/** @type {string} */ key) => written.get(key) ?? null,
    setItem: written.set.bind(written),
  });
}

/**
 * An edition's own store. A preview gets one that lasts only as long as its page.
 * @param {Pick<Config, "slug" | "siteName" | "alphabet" | "isPreview">} config
 * @param {string} key
 * @param {string[]} parentKeys A new key starts with the settings of the first of these in use.
 * @param {() => Pick<Storage, "getItem" | "setItem">} storage
 */
export function openEditionStore(config, key, parentKeys, storage = () => localStorage) {
  const { alphabet, isPreview } = config;
  /** @type {State} */
  const fresh = { ...emptyState(), ...editionMark(config) };
  const sources = isPreview ? [key, ...parentKeys] : parentKeys.filter((other) => other !== key);
  Object.assign(fresh.settings, inheritedSettings(sources, storage));
  return openStore(key, isPreview ? scratchStorage() : storage, { alphabet, fresh });
}
