// What the server tells the script about its page.
/** @import { Config } from "../rules/types.js" */
import { byId } from "./dom.js";

/** @type {() => Config} */
export const readConfig = () => JSON.parse(byId("config").textContent);

/** The localStorage keys of this page's games, and of the main edition's. */
export function storageKeys() {
  const { storageKey = "", siteStorageKey = "" } = document.documentElement.dataset;
  return { key: storageKey, mainKey: siteStorageKey };
}
