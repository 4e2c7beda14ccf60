/** @import { Api } from "../session/api.js" */
/** @import { Store } from "../session/storage.js" */
/** @import { Me } from "./record.js" */
import { say } from "../core/wording.js";
import { ApiError, connect, hasCode } from "../session/api.js";
import { isRecorded, isSpent, withRecord } from "./record.js";

const RETRY = 1000;
const LOST = ["offline", "timeout", "odd_reply"];
const MOVED_ON = say("This game had moved on elsewhere. The board is now up to date.");

/** @type {(token: string, send?: typeof fetch) => typeof fetch} */
export const bearing =
  (token, send = fetch) =>
  (address, options) =>
    send(address, {
      ...options,
      headers: { ...options?.headers, Authorization: `Bearer ${token}` },
    });

/** @type {(api: Api) => Promise<Me>} */
export const askWho = (api) =>
  api.request("me", null, (me) => typeof me.name === "string" && Array.isArray(me.games));

/**
 * The API as a member's game uses it, which keeps the store in step with the server's record.
 * @param {{root: string, alphabet: string}} config
 * @param {Store} store
 * @param {typeof fetch} send Adds the token.
 * @param {() => void} turnedAway Called if the token has stopped working.
 */
export function connectMember({ root, alphabet }, store, send, turnedAway) {
  /** @type {typeof fetch} */
  async function sendMarked(address, options) {
    const body = options?.body && JSON.parse(String(options.body));
    const isReplay = body && isSpent(store.state(), body.wordId);
    const marked = isReplay && { body: JSON.stringify({ ...body, replay: true }) };
    const response = await send(address, { ...options, ...marked });
    if (response.status === 401) turnedAway();
    return response;
  }
  const plain = connect(root, sendMarked, alphabet);

  async function catchUp() {
    const whenAsked = store.read();
    const { games } = await askWho(plain);
    store.update((state) => withRecord(state, games, whenAsked));
  }

  /** @type {Api} */
  const api = {
    ...plain,
    guess: (...sent) =>
      retrying(() => plain.guess(...sent)).catch(async (error) => {
        if (!hasCode(error, "out_of_step")) throw error;
        await catchUp();
        return { valid: false, reason: MOVED_ON };
      }),
    async hint(game) {
      if (isRecorded(game)) {
        // A hint costs a point, so it must be for the board that the member is looking at.
        const shown = triesUsed(store, game.wordId);
        await catchUp();
        if (triesUsed(store, game.wordId) !== shown) {
          throw Object.assign(new ApiError("out_of_step"), { message: MOVED_ON });
        }
      }
      return retrying(() => plain.hint(game));
    },
    async summary(played) {
      const isGivingUp = played.gaveUp && played.recorded && !isSpent(store.state(), played.wordId);
      const summary = await retrying(() => plain.summary(played));
      // Another device may have played on, or won. Failing this, the next catching up will tell.
      if (isGivingUp) await catchUp().catch(() => {});
      return summary;
    },
  };
  return { api, catchUp };
}

/** @type {(store: Store, wordId: number) => number | undefined} */
const triesUsed = (store, wordId) =>
  Object.values(store.state().games).find((game) => game.wordId === wordId)?.guesses.length;

/**
 * The server answers a repeated move as it did the first, so a lost reply costs nothing.
 * @type {<T>(request: () => Promise<T>) => Promise<T>}
 */
const retrying = (request) =>
  request().catch(async (error) => {
    if (!hasCode(error, ...LOST)) throw error;
    await new Promise((resolve) => setTimeout(resolve, RETRY));
    return request();
  });
