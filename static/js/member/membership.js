// What the game's own screens ask of a member, where they differ from an open edition's.
/** @import { GameRef, Puzzle, Result } from "../core/types.js" */
/** @import { Store } from "../session/storage.js" */
import { say, sayCount } from "../core/wording.js";
import { el } from "../ui/dom.js";
import { isRecorded, isReplay, isSpent } from "./record.js";

/** @typedef {ReturnType<typeof createMember>} Member */

/** @type {(points: number) => string} */
export const describePoints = (points) => sayCount("1 point", "{count} points", points);

/** @param {Result} result */
function whyNoPoints({ won, mode, points }) {
  if (points || !won) return "";
  return mode === "daily"
    ? say("This day does not count for anyone.")
    : say("A word scores only on its own day.");
}

/**
 * @param {Store} store
 * @param {() => Promise<void>} catchUp
 * @param {string | false} table Its address, unless the curator hides it.
 */
export function createMember(store, catchUp, table) {
  /** @type {(key: string, address: string) => HTMLElement} */
  function pointsLine(key, address) {
    const [points, reason] = [el("b"), el("span", { class: "aside" })];
    function draw() {
      const result = store.state().results[key];
      if (result?.points === undefined) return;
      points.textContent = describePoints(result.points);
      reason.textContent = whyNoPoints(result);
    }
    draw();
    // The card is whole without them.
    if (!points.textContent) catchUp().then(draw, draw);
    const link = el("a", { href: address }, say("See the table"));
    return el("p", { class: "points" }, points, " ", link, " ", reason);
  }

  return {
    isRecorded,
    wording: {
      unsaved: say("This browser cannot remember you, so keep your link."),
      replaying: say("You can start again for practice. A replay is not recorded."),
      keeping: say(
        "Your games follow you to any device, so they need no backup. Practice and friends’ challenges stay in this browser.",
      ),
    },
    /** @param {GameRef} ref */
    label(ref) {
      if (isReplay(ref)) return say("Replay, not recorded");
      return !ref.puzzle.date && ref.puzzle.recorded && say("One attempt");
    },
    /** @param {GameRef} ref */
    costOfGivingUp: (ref) =>
      ref.puzzle.recorded && !isReplay(ref)
        ? say("This is final. You will see the word, and your one attempt is recorded as a loss.")
        : undefined,
    /** @param {Puzzle[]} puzzles */
    mayReplay: (puzzles) => puzzles.every(({ wordId }) => isSpent(store.state(), wordId)),
    /** @param {string} key A result's. */
    points(key) {
      const puzzle = store.state().results[key];
      if (isReplay({ key, puzzle })) {
        return el("p", { class: "aside" }, say("This was a replay. Your first attempt stands."));
      }
      return puzzle.date && table ? pointsLine(key, table) : undefined;
    },
  };
}
