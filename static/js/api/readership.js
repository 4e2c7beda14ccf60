/** @import { Result } from "../rules/types.js" */
/** @import { Api } from "./client.js" */
import { isDailyGame } from "../rules/saved-games.js";
import { isGameId } from "../rules/validation.js";

/**
 * Adds a daily's share or story click to the publisher's totals. A failure is no news to a reader.
 * @type {(api: Api, result: Result, action: "share" | "story") => void}
 */
export function countAction(api, result, action) {
  if (!isDailyGame(result)) return;
  const body = { wordId: result.wordId, action, gameId: [result.gameId].find(isGameId) };
  api.request("readership", body, () => true).catch(() => {});
}
