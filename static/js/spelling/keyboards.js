// Both keyboards, with the accented letters and marks that a spelling list needs.
/** @import { Config } from "../rules/types.js" */
import { listenToKeys } from "../input/physical-keyboard.js";
import { createScreenKeyboard } from "../input/screen-keyboard.js";
import { capital, fold, spells } from "../language/alphabet.js";
import { say } from "../language/wording.js";
import { byId } from "../ui/dom.js";
import { toast } from "../ui/messages.js";
import { extraKeys, keysOf, withKeys } from "./keys.js";
import { MARK_NAMES } from "./row.js";

const TYPES = /^(\p{L}\p{M}*|['’-])$/u;

/**
 * @param {Config} config
 * @param {(key: string) => void} press
 */
export function createKeyboards(config, press) {
  let extra = "";
  let drawn = "";

  /** @param {string} text */
  function type(text) {
    for (const key of keysOf(text, config.alphabet)) {
      if (extra.includes(key) || spells(fold(key))) press(key);
      else if (/\p{Ll}|\p{Lo}/u.test(key)) {
        toast(say("{letter} is not one of this game's letters", { letter: capital(key) }));
      }
    }
  }
  const pressKnown = (/** @type {string} */ key) => (key === " " ? type(key) : press(key));
  listenToKeys(byId("board"), true, type, pressKnown, TYPES);

  return {
    /** @type {(words: string[], layout?: string) => void} */
    draw(words, layout) {
      const keys = extraKeys(config, words);
      extra = keys.join("");
      if (drawn === extra + layout) return;
      drawn = extra + layout;
      const layouts = Object.fromEntries(
        Object.entries(config.layouts).map(([name, rows]) => [name, withKeys(rows, keys)]),
      );
      const node = byId("keyboard");
      // The keys take no colours: a letter that is wrong in one place may be right in another.
      createScreenKeyboard(node, { alphabet: config.alphabet + extra, layouts }, press).draw(
        [],
        layout,
      );
      for (const key of node.querySelectorAll("button")) {
        const name = String(key.dataset.key);
        if (name.length === 1) key.textContent = name === " " ? "␣" : name;
        if (MARK_NAMES[name]) key.setAttribute("aria-label", MARK_NAMES[name]);
      }
    },
  };
}
