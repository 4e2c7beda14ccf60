import { BLANK, edit } from "../core/game.js";
import { say } from "../core/wording.js";

/** @typedef {ReturnType<typeof startTyping>} Typing */

/**
 * The row being typed. Keys pressed while the game waits for the server are kept until it answers.
 * @param {object} area
 * @param {() => number} area.room How many letters fit: none once the game is over.
 * @param {(letters: number) => boolean} area.hasSpaceAfter
 * @param {(word: string, signal: AbortSignal) => Promise<boolean>} area.submit Whether the word
 *   used a try.
 * @param {(message: string) => void} area.refuse
 * @param {() => void} area.changed
 */
export function startTyping({ room, hasSpaceAfter, submit, refuse, changed }) {
  let draft = "";
  let lastKey = "";
  /** @type {{reason: string, keys: string[], controller: AbortController} | undefined} */
  let waiting;

  /** @param {string} key A letter, a blank, "enter" or "backspace". */
  function press(key) {
    if (waiting) {
      if (key !== "enter" || waiting.keys.length) waiting.keys.push(key);
      return;
    }
    if (!room()) return;
    // A phrase's space is drawn already. Pressed again, the key is a blank as usual.
    const endsWord = key === BLANK && lastKey !== BLANK && hasSpaceAfter(draft.length);
    lastKey = key;
    if (endsWord) return;
    if (key !== "enter") draft = edit(draft.slice(0, room()), key, room());
    else if (draft.length < room()) refuse(say("Not enough letters"));
    else if (draft.includes(BLANK)) refuse(say("Fill in the blanks first"));
    else return void wait("guess", send);
    changed();
  }

  /** @param {AbortSignal} signal */
  async function send(signal) {
    const accepted = await submit(draft.slice(0, room()), signal);
    if (accepted) draft = "";
    return accepted;
  }

  /**
   * Stills the board during a request. There is one at a time.
   * @param {string} reason
   * @param {(signal: AbortSignal) => Promise<boolean>} request Whether it went as the player meant.
   */
  async function wait(reason, request) {
    if (waiting) return;
    const keys = /** @type {string[]} */ ([]);
    const controller = new AbortController();
    waiting = { reason, keys, controller };
    changed();
    const succeeded = await request(controller.signal).finally(() => {
      if (!controller.signal.aborted) waiting = undefined;
      changed();
    });
    // After a refusal, only a correction still makes sense; the rest was meant for the next row.
    if (!controller.signal.aborted && (succeeded || keys[0] === "backspace")) keys.forEach(press);
  }

  return {
    press,
    wait,
    draft: () => draft.slice(0, room()),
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
