/** @import { Day, Puzzle } from "../core/types.js" */
/** @import { Api } from "./api.js" */
import { puzzleOf } from "../core/game.js";

/** @typedef {ReturnType<typeof followDay>} Clock */

const RETRY = 15_000;
/** How often a page that is in view asks whether a curator has changed today's word. */
export const WATCH_INTERVAL = 15_000;

/**
 * Keeps the server's date. The device's clock only measures how much time has passed.
 * @param {Day} first As the page was served.
 * @param {number} servedAt
 * @param {Api} api
 * @param {() => number} now
 */
export function followDay(first, servedAt, api, now) {
  let day = first;
  let endsAt = servedAt + first.secondsUntilNext * 1000;
  let askedAt = -Infinity;
  /** @type {Set<(puzzle: Puzzle | null) => void>} */
  const dayListeners = new Set();
  /** @type {Set<(puzzle: Puzzle | null) => void>} */
  const sameDayListeners = new Set();

  /** Gives today's puzzle, or null if there is none or the server did not answer. */
  async function ask() {
    askedAt = now();
    const reply = await api.daily().catch(() => null);
    if (!reply) return null;
    const isNew = reply.today !== day.today;
    [day, endsAt, askedAt] = [reply, now() + reply.secondsUntilNext * 1000, -Infinity];
    const puzzle = reply.noDaily ? null : puzzleOf(/** @type {Puzzle} */ (reply));
    for (const listener of isNew ? dayListeners : sameDayListeners) listener(puzzle);
    return puzzle;
  }

  return {
    day: () => day,
    today: () => day.today,
    secondsLeft: () => Math.max(0, Math.ceil((endsAt - now()) / 1000)),
    ask,
    /** Asks once the day should have ended. */
    async check() {
      if (now() >= endsAt && Math.abs(now() - askedAt) >= RETRY) await ask();
    },
    /** @param {(puzzle: Puzzle | null) => void} listener Given each new day's puzzle, if it has one. */
    onNewDay: (listener) => void dayListeners.add(listener),
    /** @param {(puzzle: Puzzle | null) => void} listener Given today's, which may have changed. */
    onSameDay: (listener) => void sameDayListeners.add(listener),
  };
}
