/** @import { Api } from "../api/client.js" */
/** @import { Page } from "../pages/page.js" */
/** @import { Game, GameRef, Guess, State } from "../rules/types.js" */
/** @import { Store } from "../storage/store.js" */
/** @import { Mode } from "./mode.js" */
// A player's moves: each asks the server, then saves the game.
import { hasCode, isUnanswered } from "../api/client.js";
import { withFinalForms } from "../language/alphabet.js";
import { say } from "../language/wording.js";
import { isOver, isWon, progress } from "../rules/game.js";
import { hardModeError } from "../rules/hard-mode.js";
import { isDailyGame } from "../rules/saved-games.js";
import { lastPlayed } from "../statistics/last-played.js";
import { gameIdOf, releaseGameId, withGameId } from "../storage/game-id.js";
import { merge, mergeHints } from "../storage/merge.js";
import { begunGames, GIVE_UP, sentMove, withSentMove } from "../storage/sent-moves.js";

/** @typedef {{store: Store, api: Api, mode: Mode, now: () => number, today: () => string}} MoveContext */

/** @type {(page: Page) => MoveContext} */
export const contextOf = ({ store, api, mode, clock }) => ({
  store,
  api,
  mode,
  now: Date.now,
  today: clock.today,
});

const TEMPORARY = ["rate_limited", "busy", "server_error", "unavailable", "not_prepared"];

/** @type {(state: State, key: string, game: Game) => State} */
const withGame = (state, key, game) => ({ ...state, games: { ...state.games, [key]: game } });

/**
 * Without what was kept for sending a move again.
 * @type {(state: State, ref: GameRef) => State}
 */
const answered = (state, ref) => withSentMove(releaseGameId(state, ref.key), ref);

/** @type {(context: MoveContext, ref: GameRef) => Game} */
function newGame({ store, mode, now, today }, ref) {
  const begun = begunGames(store.state())[ref.key];
  return {
    ...ref.puzzle,
    mode: "challenge",
    hardMode: store.state().settings.hardMode === true,
    startedAt: now(),
    hints: [],
    guesses: [],
    ...mode.savedAs?.(ref, today()),
    ...(begun?.wordId === ref.puzzle.wordId && { mode: begun.mode, startedAt: begun.startedAt }),
  };
}

/**
 * Moves a game to the results.
 * @param {State} state
 * @param {string} key
 * @param {Game} game
 * @param {{word: string, difficulty?: number | null}} answer
 * @param {number} finishedAt
 */
function finish(state, key, { hints, hintedTry, clue, ...game }, { word, difficulty }, finishedAt) {
  const result = {
    ...game,
    ...(hints?.length && { hints }),
    hintsUsed: hints?.length ?? 0,
    finishedAt,
    won: isWon(game.guesses),
    gaveUp: !isOver(game.guesses, game),
    tries: game.guesses.length,
    word,
    difficulty: Number.isFinite(difficulty) ? Number(difficulty) : null,
  };
  return merge(state, { results: { [key]: result } });
}

/**
 * Waits for the reply to a move. It is stored once its request is on the way, and stays if it may have arrived.
 * @type {<T>(context: MoveContext, ref: GameRef, move: string, gameId: string, reply: Promise<T>) => Promise<T>}
 */
function track(context, ref, move, gameId, reply) {
  const { store } = context;
  const isRepeat = sentMove(store.read(), ref) !== undefined;
  const begun = progress(store.state(), ref).game ? undefined : newGame(context, ref);
  store.update((state) => withSentMove(withGameId(state, ref.key, gameId), ref, move, begun));
  return reply.catch((error) => {
    const stays = isUnanswered(error) || (isRepeat && hasCode(error, ...TEMPORARY));
    if (!stays) store.update((state) => withSentMove(state, ref));
    throw error;
  });
}

/**
 * 2.0.0 took a letter's final form for another letter, so a row that it scored may be the answer.
 * @type {(row: Guess) => boolean}
 */
const mayBeAnswer = ({ guess, colors }) =>
  colors.every((color, place) => color === "g" || withFinalForms(guess[place]) !== guess[place]);

/**
 * Sends a guess and saves it. Returns the reason if it did not use a try, else null.
 * @param {MoveContext} context
 * @param {GameRef} ref
 * @param {string} guess
 * @param {AbortSignal} [signal] Once it is aborted, the reply is not saved.
 */
export async function submitGuess(context, ref, guess, signal) {
  const { store, api, now } = context;
  const before = progress(store.read(), ref);
  if (before.over) return say("This game has finished in another tab.");
  const isTried = before.guesses.some((row) => row.guess === guess && !mayBeAnswer(row));
  const error = isTried
    ? say("You have already tried that word")
    : before.game?.hardMode && hardModeError(before.guesses, guess);
  if (error) {
    // It may be a waiting guess, for a board that another device has changed since.
    if (sentMove(store.state(), ref)) store.update((state) => withSentMove(state, ref));
    return error;
  }

  // Made now, since the day may change before the answer comes.
  const created = newGame(context, ref);
  const gameId = gameIdOf(store.state(), ref);
  const tryNo = before.guesses.length + 1;
  // Where nothing can be saved, every player would seem new.
  const isCounted = tryNo === 1 && isDailyGame(created) && store.problem() !== "unsaved";
  const last = isCounted ? lastPlayed(store.state(), String(created.date)) : undefined;
  const request = api.guess(ref.puzzle, guess, tryNo, gameId, last);
  const reply = await track(context, ref, guess, gameId, request);
  if (signal?.aborted) return null;
  if (!reply.valid) store.update((state) => withSentMove(state, ref));
  if (!reply.valid && reply.reason) return reply.reason;
  // Where any letters will do, only a blocked word is refused.
  if (!reply.valid) return ref.puzzle.anyLetters ? say("Try another word") : say("Unknown word");
  const { game = created, guesses, over } = progress(store.read(), ref);
  // The reply is for the try that was sent, which another tab may have used meanwhile.
  if (over || guesses.length !== before.guesses.length) {
    return guesses.at(-1)?.guess === guess ? null : say("This game has moved on in another tab.");
  }
  const maxTries = reply.maxTries ?? ref.puzzle.maxTries;
  const played = {
    ...game,
    maxTries,
    gameId,
    guesses: [
      ...guesses,
      { guess, colors: reply.colors, ...(reply.missing && { missing: reply.missing }) },
    ],
  };
  const answer = { ...reply, word: reply.correct ? guess : String(reply.word) };
  store.update((state) =>
    isOver(played.guesses, played)
      ? finish(answered(state, ref), ref.key, played, answer, now())
      : withGame(answered(state, ref), ref.key, played),
  );
  return null;
}

/**
 * @param {Api} api
 * @param {Game} game
 */
async function askForHint(api, game) {
  const { hint } = await api.hint(game);
  if (hint || game.hints?.length || game.guesses.length < game.maxTries - 1) return hint;
  // The server never repeats the previous try's hint, but this player did not take it.
  const { hint: skipped } = await api.hint({ ...game, guesses: game.guesses.slice(0, -1) });
  const position = skipped?.position;
  const isNew = position != null && game.guesses.every(({ colors }) => colors[position] !== "g");
  return isNew ? skipped : null;
}

/**
 * Asks for this try's hint and saves it.
 * @param {MoveContext} context
 * @param {GameRef} ref
 */
export async function takeHint({ store, api }, ref) {
  const asked = progress(store.read(), ref).game;
  const hint = asked ? await askForHint(api, asked) : null;
  store.update((state) => {
    const { game } = progress(state, ref);
    if (!game || !asked) return state;
    const hintedTry = asked.guesses.length + 1;
    const hints = mergeHints(game.hints, hint ? [{ ...hint, try: hintedTry }] : []);
    return withGame(state, ref.key, { ...game, hints, hintedTry });
  });
  return hint;
}

/**
 * Ends a game as it stands, which is giving up unless its rows already decide it.
 * @param {MoveContext} context
 * @param {GameRef} ref
 */
export async function endGame(context, ref) {
  const { store, api, now } = context;
  const { guesses, over } = progress(store.read(), ref);
  // Giving up sends no guess, so the server counts the loss by this request.
  const gameId = gameIdOf(store.state(), ref);
  const request = api.summary({ ...ref.puzzle, guesses, gaveUp: !over, gameId });
  const answer = await track(context, ref, GIVE_UP, gameId, request);
  store.update((state) => {
    const { game = newGame(context, ref), result } = progress(state, ref);
    return result
      ? state
      : finish(answered(state, ref), ref.key, { ...game, gameId }, answer, now());
  });
}

/**
 * Deletes a game without counting a loss.
 * @param {Store} store
 * @param {string} key
 */
export function dropGame(store, key) {
  store.update(({ games: { [key]: dropped, ...games }, ...state }) => ({ ...state, games }));
}
