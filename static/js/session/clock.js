/** @import { Day, Puzzle } from "../core/types.js" */
/** @import { Api } from "./api.js" */

/** @typedef {ReturnType<typeof followDay>} Clock */

const RETRY = 15_000;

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
  /** @type {Set<(puzzle: Puzzle) => void>} */
  const listeners = new Set();

  /** Gives today's puzzle, or null if the server did not answer. */
  async function ask() {
    askedAt = now();
    const reply = await api.daily().catch(() => null);
    if (!reply) return null;
    const isNew = reply.today !== day.today;
    [day, endsAt, askedAt] = [reply, now() + reply.secondsUntilNext * 1000, -Infinity];
    const { wordId, language, length, maxTries, date, number, clue } = reply;
    const puzzle = { wordId, language, length, maxTries, date, number, clue };
    if (isNew) for (const listener of listeners) listener(puzzle);
    return puzzle;
  }

  return {
    today: () => day.today,
    secondsLeft: () => Math.max(0, Math.ceil((endsAt - now()) / 1000)),
    ask,
    /** Asks once the day should have ended. */
    async check() {
      if (now() >= endsAt && Math.abs(now() - askedAt) >= RETRY) await ask();
    },
    /** @param {(puzzle: Puzzle) => void} listener Given each new day's puzzle. */
    onNewDay: (listener) => void listeners.add(listener),
  };
}
