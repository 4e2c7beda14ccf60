/** @import { Day, Puzzle } from "../rules/types.js" */
/** @import { Api } from "./client.js" */
import { puzzleOf } from "../rules/game.js";

/** @typedef {ReturnType<typeof createClock>} Clock */

const RETRY = 15_000;
/** How often a page that is in view asks whether a curator has changed today's word. */
export const POLL_INTERVAL = 15_000;

/**
 * Keeps the server's date. The device's clock only measures how much time has passed.
 * @param {Day} first As the page was served.
 * @param {number} servedAt
 * @param {Api} api
 * @param {() => number} now
 */
export function createClock(first, servedAt, api, now) {
  let day = first;
  let endsAt = servedAt + first.secondsUntilNext * 1000;
  let requestedAt = -Infinity;
  /** @type {Puzzle | undefined} */
  let latestPuzzle;
  /** @type {Set<(puzzle: Puzzle | null) => void>} */
  const dayListeners = new Set();
  /** @type {Set<(puzzle: Puzzle | null) => void>} */
  const sameDayListeners = new Set();

  /** Asks the server. Returns today's puzzle, or null if there is none or no answer came. */
  async function refresh() {
    requestedAt = now();
    const reply = await api.daily().catch(() => null);
    if (!reply) return null;
    const isNew = reply.today !== day.today;
    [day, endsAt, requestedAt] = [reply, now() + reply.secondsUntilNext * 1000, -Infinity];
    const puzzle = reply.noDaily ? null : puzzleOf(/** @type {Puzzle} */ (reply));
    latestPuzzle = puzzle ?? latestPuzzle;
    for (const listener of isNew ? dayListeners : sameDayListeners) listener(puzzle);
    return puzzle;
  }

  return {
    day: () => day,
    today: () => day.today,
    secondsLeft: () => Math.max(0, Math.ceil((endsAt - now()) / 1000)),
    /** The last daily that `refresh` found. */
    latestPuzzle: () => latestPuzzle,
    refresh,
    /** Refreshes once the day should have ended. */
    async check() {
      if (now() >= endsAt && Math.abs(now() - requestedAt) >= RETRY) await refresh();
    },
    /** @param {(puzzle: Puzzle | null) => void} listener Given each new day's puzzle, if it has one. */
    onNewDay: (listener) => void dayListeners.add(listener),
    /** @param {(puzzle: Puzzle | null) => void} listener Given today's, which may have changed. */
    onSameDay: (listener) => void sameDayListeners.add(listener),
  };
}
