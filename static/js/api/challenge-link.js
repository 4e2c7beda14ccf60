/** @import { Config } from "../rules/types.js" */
/** @import { Api } from "./client.js" */
import { isPuzzle } from "../rules/validation.js";

/**
 * A word has one id, so a random suffix makes each link to it a new game.
 * @type {(config: Config, api: Api, word: string) => Promise<string>}
 */
export async function challengeLink({ root }, api, word) {
  const { wordId } = await api.request("challenge", { word }, isPuzzle);
  const suffix = crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
  return `${location.origin}${root}challenge/${wordId}?t=${suffix}`;
}
