/** @import { Day, GuessReply, Hint, Puzzle, Result, Summary } from "../rules/types.js" */
import { say } from "../language/wording.js";
import { isColors, isDate, isGameId, isHint, isPuzzle, isWord } from "../rules/validation.js";

/** @typedef {ReturnType<typeof connect>} Api */
/** @typedef {Puzzle & Partial<Pick<Result, "guesses" | "gaveUp" | "hardMode" | "hints" | "gameId">>} Played */

const TIMEOUT = 10_000;
/** @type {Record<string, string>} */
const MESSAGES = {
  offline: say("Could not reach the server."),
  timeout: say("The server is taking too long."),
  rate_limited: say("Too many requests. Wait a moment."),
  busy: say("The server is busy. Wait a moment."),
  no_words: say("There are no words to play yet."),
  not_found: say("This puzzle is no longer available."),
  closed: say("This game has closed."),
  members_only: say("This game is for its members. Reload the page."),
  not_available: say("The coach cannot review a game with these rules."),
  unknown_word: say("Unknown word"),
};

export class ApiError extends Error {
  /**
   * @param {string} code The API's, or "offline", "timeout" or "odd_reply".
   * @param {number} [retryAfter] Seconds, if the server said when to come back.
   * @param {any} [details] The reply's `error` object.
   */
  constructor(code, retryAfter, details) {
    super(MESSAGES[code] ?? say("The server had a problem."));
    this.retryAfter = retryAfter;
    this.name = "ApiError";
    this.code = code;
    this.details = details;
  }
}

/** @type {(error: unknown, ...codes: string[]) => boolean} */
export const hasCode = (error, ...codes) => error instanceof ApiError && codes.includes(error.code);

/**
 * Whether the server may have acted on a request that failed.
 * @type {(error: unknown) => boolean}
 */
export const isUnanswered = (error) => hasCode(error, "offline", "timeout", "odd_reply");

/**
 * What to tell the player about a failed request. Any other error is a bug, and is rethrown.
 * @param {unknown} error
 */
export function explain(error) {
  // By name, since each bundle has its own copy of the class.
  if (error instanceof Error && error.name === "ApiError") return error.message;
  throw error;
}

/** @type {(reply: any, puzzle: Puzzle, tryNo: number, alphabet?: string) => boolean} */
const isGuessReply = (
  { valid, colors, correct, word, missing },
  { length, maxTries },
  tryNo,
  alphabet,
) =>
  valid === false ||
  (valid === true && Array.isArray(missing) && isColors(colors, colors?.length)) ||
  (valid === true &&
    isColors(colors, length) &&
    correct === (colors.join("") === "g".repeat(length)) &&
    (correct || tryNo < maxTries || isWord(word, length, alphabet)));

/** @type {(reply: any) => boolean} */
const isDay = (reply) => isDate(reply?.today) && reply.secondsUntilNext >= 0;

/** @type {(error: ApiError) => Day} */
function dayWithoutDaily(error) {
  if (!isDay(error.details)) throw error;
  const { today, secondsUntilNext, previousDate, next } = error.details;
  return { today, secondsUntilNext, previousDate, nextDate: next, noDaily: true };
}

/** @param {Played} played */
export const gameBody = ({ wordId, guesses, gaveUp }) => ({
  wordId,
  guesses: (guesses ?? []).map(({ guess }) => guess),
  ...(gaveUp && { gaveUp }),
});

/**
 * The only code that fetches. Each call gives a reply of the promised shape, or an ApiError.
 * @param {string} root
 * @param {typeof fetch} send
 * @param {string} [alphabet]
 */
export function connect(root, send = fetch, alphabet = undefined) {
  /** @type {(path: string, body: object | null, isValid: (reply: any) => boolean) => Promise<any>} */
  async function request(path, body, isValid) {
    const timer = new AbortController();
    const timeout = setTimeout(() => timer.abort(), TIMEOUT);
    const headers = { "Content-Type": "application/json" };
    const post = body && { method: "POST", headers, body: JSON.stringify(body) };
    const response = await send(`${root}api/${path}`, { ...post, signal: timer.signal }).catch(
      () => null,
    );
    const reply = await response?.json().catch(() => null);
    clearTimeout(timeout);
    if (response?.ok && reply && isValid(reply)) return reply;
    if (timer.signal.aborted) throw new ApiError("timeout");
    if (!response) throw new ApiError("offline");
    const code = reply?.error?.code ?? (response.status === 429 ? "rate_limited" : "odd_reply");
    throw new ApiError(
      code,
      Number(response.headers.get("Retry-After")) || undefined,
      reply?.error,
    );
  }

  return {
    request,
    /** @type {() => Promise<Day & Partial<Puzzle>>} With `noDaily`, there is no puzzle. */
    daily: () => request("daily", null, (r) => isPuzzle(r) && isDay(r)).catch(dayWithoutDaily),
    /** @type {(preferences: {seen: number[], skill: number, length?: number}) => Promise<Puzzle>} */
    deal: (preferences) => request("play-again", preferences, isPuzzle),
    /** @type {(puzzle: Puzzle, guess: string, tryNo: number, gameId?: string, lastPlayed?: string) => Promise<GuessReply>} */
    guess: (puzzle, guess, tryNo, gameId, lastPlayed) =>
      request(
        "guess",
        {
          wordId: puzzle.wordId,
          guess,
          tryNo,
          maxTries: puzzle.maxTries,
          gameId,
          lastPlayed,
          replay: puzzle.replay,
        },
        (r) =>
          isGuessReply(r, { ...puzzle, maxTries: r.maxTries ?? puzzle.maxTries }, tryNo, alphabet),
      ),
    /** @type {(game: Played) => Promise<{hint: Hint | null}>} */
    hint: (game) =>
      request(
        "hint",
        gameBody(game),
        ({ hint }) => hint === null || isHint(hint, game.length, alphabet),
      ),
    /** @type {(played: Played) => Promise<Summary>} */
    summary: (played) =>
      request("summary", { ...gameBody(played), gameId: [played.gameId].find(isGameId) }, (r) =>
        isWord(r.word, played.length, alphabet),
      ),
  };
}
