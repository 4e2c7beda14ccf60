/** @import { Config } from "../core/types.js" */
/** @import { Api } from "./api.js" */

/**
 * A word has one id, so a random token makes each link to it a new game.
 * @type {(config: Config, api: Api, word: string) => Promise<string>}
 */
export async function challengeLink({ root }, api, word) {
  const { wordId } = await api.challenge(word);
  const token = crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
  return `${location.origin}${root}challenge/${wordId}?t=${token}`;
}
