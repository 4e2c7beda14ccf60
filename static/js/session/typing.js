import { BLANK, edit } from "../core/game.js";

/**
 * The row being typed. Keys pressed while a guess is in flight wait for its answer.
 * @param {object} area
 * @param {() => number} area.room How many letters fit: none once the game is over.
 * @param {(word: string) => Promise<boolean>} area.submit Whether the word used a try.
 * @param {(message: string) => void} area.refuse
 * @param {() => void} area.changed
 */
export function startTyping({ room, submit, refuse, changed }) {
  let draft = "";
  /** @type {string[] | null} Null unless a guess is in flight. */
  let waiting = null;

  /** @param {string} key A letter, a blank, "enter" or "backspace". */
  function press(key) {
    if (waiting) {
      if (key !== "enter" || waiting.length) waiting.push(key);
      return;
    }
    if (!room()) return;
    if (key !== "enter") draft = edit(draft.slice(0, room()), key, room());
    else if (draft.length < room()) refuse("Not enough letters");
    else if (draft.includes(BLANK)) refuse("Fill in the blanks first");
    else void send();
    changed();
  }

  async function send() {
    /** @type {string[]} */
    const keys = [];
    waiting = keys;
    let accepted = false;
    try {
      accepted = await submit(draft.slice(0, room()));
    } finally {
      waiting = null;
      if (accepted) draft = "";
      changed();
    }
    // After a refusal, only a correction still makes sense; the rest was meant for the next row.
    if (accepted || keys[0] === "backspace") keys.forEach(press);
  }

  return {
    press,
    draft: () => draft.slice(0, room()),
    isPending: () => !!waiting,
    clear() {
      draft = "";
    },
  };
}
