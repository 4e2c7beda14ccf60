/** @import { Config, Settings, State } from "../rules/types.js" */
import { editionField, emptyState } from "./state.js";
import { openStore } from "./store.js";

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

/** @typedef {Pick<Config, "slug" | "siteName" | "alphabet">} Edition */

/** @type {(edition: Edition, settings: Settings) => {alphabet: string, initial: State}} */
function storeOptions(edition, settings) {
  const initial = { ...emptyState(), ...editionField(edition) };
  Object.assign(initial.settings, settings);
  return { alphabet: edition.alphabet, initial };
}

/**
 * @param {Edition} edition
 * @param {string} key
 * @param {string[]} parentKeys A new key starts with the settings of the first of these in use.
 * @param {() => Pick<Storage, "getItem" | "setItem">} storage
 */
export function openEditionStore(edition, key, parentKeys, storage = () => localStorage) {
  const otherKeys = parentKeys.filter((other) => other !== key);
  return openStore(key, storage, storeOptions(edition, inheritedSettings(otherKeys, storage)));
}

/**
 * A store that lasts only as long as its page. It reads `storage` for its settings alone.
 * @param {Edition} edition
 * @param {string[]} parentKeys
 * @param {() => Pick<Storage, "getItem">} storage
 */
export function openMemoryStore(edition, parentKeys, storage = () => localStorage) {
  const items = new Map();
  const memory = {
    getItem: (/** @type {string} */ key) => items.get(key) ?? null,
    setItem: items.set.bind(items),
  };
  return openStore("", () => memory, storeOptions(edition, inheritedSettings(parentKeys, storage)));
}
