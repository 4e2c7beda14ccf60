/** @import { Api } from "../api/client.js" */
/** @import { Store } from "../storage/store.js" */
/** @import { Me } from "./record.js" */
import { withBearerToken } from "../api/bearer-token.js";
import { ApiError, connect, hasCode, isUnanswered } from "../api/client.js";
import { say } from "../language/wording.js";
import { hasUsedAttempt, isRecorded, withRecord } from "./record.js";

const RETRY = 1000;
export const MOVED_ON = say("This game had moved on elsewhere. The board is now up to date.");

/** @type {(api: Api) => Promise<Me>} */
export const fetchMe = (api) =>
  api.request("me", null, (me) => typeof me.name === "string" && Array.isArray(me.games));

/**
 * Whose token this is, or null if it does not work.
 * @type {(root: string, token: string | null) => Promise<{name: string, isWaiting: boolean} | null>}
 */
export async function holderOf(root, token) {
  if (!token) return null;
  try {
    return { name: (await fetchMe(connect(root, withBearerToken(token)))).name, isWaiting: false };
  } catch (error) {
    if (hasCode(error, "members_only")) return null;
    if (!hasCode(error, "awaiting_approval")) throw error;
    return { name: /** @type {ApiError} */ (error).details.name, isWaiting: true };
  }
}

/**
 * The API as a member's game uses it, which keeps the store in sync with the server's record.
 * @param {{root: string, alphabet: string}} config
 * @param {Store} store
 * @param {typeof fetch} send Adds the token.
 * @param {() => void} onUnauthorized Called if the token has stopped working.
 */
export function connectMember({ root, alphabet }, store, send, onUnauthorized) {
  /** @type {typeof fetch} */
  async function sendWithReplayFlag(url, options) {
    const body = options?.body && JSON.parse(String(options.body));
    const isReplay = body && hasUsedAttempt(store.state(), body.wordId);
    const marked = isReplay && { body: JSON.stringify({ ...body, replay: true }) };
    const response = await send(url, { ...options, ...marked });
    if (response.status === 401) onUnauthorized();
    return response;
  }
  const plain = connect(root, sendWithReplayFlag, alphabet);

  async function sync() {
    const stateAtRequest = store.read();
    const { games } = await fetchMe(plain);
    store.update((state) => withRecord(state, games, stateAtRequest));
  }

  /** @type {Api} */
  const api = {
    ...plain,
    guess: (...sent) =>
      withRetry(() => plain.guess(...sent)).catch(async (error) => {
        if (!hasCode(error, "out_of_step")) throw error;
        await sync();
        return { valid: false, reason: MOVED_ON };
      }),
    async hint(game) {
      if (isRecorded(game)) {
        // A hint costs a point, so it must be for the board that the member is looking at.
        const shown = triesUsed(store, game.wordId);
        await sync();
        if (triesUsed(store, game.wordId) !== shown) {
          throw Object.assign(new ApiError("out_of_step"), { message: MOVED_ON });
        }
      }
      return withRetry(() => plain.hint(game));
    },
    async summary(played) {
      const isGivingUp =
        played.gaveUp && played.recorded && !hasUsedAttempt(store.state(), played.wordId);
      const summary = await withRetry(() => plain.summary(played));
      // Another device may have played on, or won. Failing this, the next sync will tell.
      if (isGivingUp) await sync().catch(() => {});
      return summary;
    },
  };
  return { api, sync };
}

/** @type {(store: Store, wordId: number) => number | undefined} */
const triesUsed = (store, wordId) =>
  Object.values(store.state().games).find((game) => game.wordId === wordId)?.guesses.length;

/**
 * The server answers a repeated move as it did the first, so a lost reply costs nothing.
 * @type {<T>(request: () => Promise<T>) => Promise<T>}
 */
const withRetry = (request) =>
  request().catch(async (error) => {
    // Only a member can meet this, so the plain page has no words for it.
    if (hasCode(error, "race_on")) error.message = error.details.message;
    if (!isUnanswered(error)) throw error;
    await new Promise((resolve) => setTimeout(resolve, RETRY));
    return request();
  });
