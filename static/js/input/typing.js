import { say } from "../language/wording.js";
import { BLANK } from "../rules/game.js";

/** @typedef {ReturnType<typeof createTyping>} Typing */

// Translators: A guess was sent, and no reply came.
export const RESEND = say("Your last move may have arrived, so it cannot change.");

/** @type {(draft: string, key: string, length: number) => string} */
const edit = (draft, key, length) =>
  key === "backspace" ? draft.slice(0, -1) : (draft + key).slice(0, length);

/**
 * The row being typed. Keys pressed during a request are queued until it ends.
 * @param {object} options
 * @param {() => number} options.maxLength How many letters fit: none once the game is over.
 * @param {boolean} [options.anyLength] Enter sends a row that is not full.
 * @param {(letters: number) => boolean} options.hasSpaceAfter
 * @param {() => string | undefined} options.sent A move with no reply, which stays on the row.
 * @param {(word: string, signal: AbortSignal) => Promise<boolean>} options.submit Whether the word
 *   used a try.
 * @param {(message: string) => void} options.reject
 * @param {() => void} options.onChange
 */
export function createTyping({
  maxLength,
  anyLength,
  hasSpaceAfter,
  sent,
  submit,
  reject,
  onChange,
}) {
  let draft = "";
  let lastKey = "";
  /** @type {{reason: string, keys: string[], controller: AbortController} | undefined} */
  let waiting;

  const shown = () => (sent() ?? draft).slice(0, maxLength());

  /** @param {string} key A letter, a blank, "enter" or "backspace". */
  function press(key) {
    if (waiting) {
      if (key !== "enter" || waiting.keys.length) waiting.keys.push(key);
      return;
    }
    if (!maxLength()) return;
    if (sent() !== undefined) return key === "enter" ? resend() : reject(RESEND);
    // A phrase's space is drawn already. Pressed again, the key is a blank as usual.
    const endsWord = key === BLANK && lastKey !== BLANK && hasSpaceAfter(draft.length);
    lastKey = key;
    if (endsWord) return;
    if (key !== "enter") draft = edit(draft.slice(0, maxLength()), key, maxLength());
    else if (!anyLength && draft.length < maxLength()) reject(say("Not enough letters"));
    else if (!anyLength && draft.includes(BLANK)) reject(say("Fill in the blanks first"));
    else return void wait("guess", send);
    onChange();
  }

  function resend() {
    if (sent() !== undefined) void wait("guess", send);
  }

  /** @param {AbortSignal} signal */
  async function send(signal) {
    draft = shown();
    const accepted = await submit(draft, signal);
    // A move that is still waiting is drawn from the store, where another tab may answer it.
    if (accepted || sent() !== undefined) draft = "";
    return accepted;
  }

  /**
   * Pauses typing during a request. There is one at a time.
   * @param {string} reason
   * @param {(signal: AbortSignal) => Promise<boolean>} request Whether it succeeded.
   */
  async function wait(reason, request) {
    if (waiting) return;
    const keys = /** @type {string[]} */ ([]);
    const controller = new AbortController();
    waiting = { reason, keys, controller };
    onChange();
    const succeeded = await request(controller.signal).finally(() => {
      if (!controller.signal.aborted) waiting = undefined;
      onChange();
    });
    // After a refusal, only a correction still makes sense; the rest was meant for the next row.
    if (!controller.signal.aborted && (succeeded || keys[0] === "backspace")) keys.forEach(press);
  }

  return {
    press,
    resend,
    wait,
    draft: shown,
    waitingFor: () => waiting?.reason,
    /** Stops waiting, because the player has left the game that the request was for. */
    abandon() {
      waiting?.controller.abort();
      waiting = undefined;
    },
    clear() {
      draft = "";
    },
  };
}
