/** @import { Game, Mode, GameRef, State } from "../core/types.js" */
/** @import { Api } from "./api.js" */
/** @import { Store } from "./storage.js" */
import { isOver, isWon, progress } from "../core/game.js";
import { hardModeRefusal } from "../core/hard-mode.js";
import { lastPlayed } from "../core/last-played.js";
import { merge, uniteHints } from "../core/merge.js";
import { say } from "../core/wording.js";
import { releaseGameId, reserveGameId } from "./game-id.js";

/** @typedef {{store: Store, api: Api, now: () => number, today: () => string}} Session */

/** @type {(state: State, key: string, game: Game) => State} */
const withGame = (state, key, game) => ({ ...state, games: { ...state.games, [key]: game } });

/** @type {(session: Session, ref: GameRef) => Game} */
function newGame({ store, now, today }, { key, puzzle }) {
  const [kind, , dealtAt] = key.split(":");
  return {
    ...puzzle,
    mode: /** @type {Mode} */ (kind === "daily" && puzzle.date !== today() ? "archive" : kind),
    hardMode: store.state().settings.hardMode === true,
    startedAt: kind === "practice" ? Number(dealtAt) : now(),
    hints: [],
    guesses: [],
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
 * Plays a word and saves it. Gives the reason if it did not use a try, else null.
 * @param {Session} session
 * @param {GameRef} ref
 * @param {string} guess
 * @param {AbortSignal} [signal] Once it is aborted, the reply is not saved.
 */
export async function playGuess(session, ref, guess, signal) {
  const { store, api, now } = session;
  const before = progress(store.read(), ref);
  if (before.over) return say("This game has finished in another tab.");
  if (before.guesses.some((row) => row.guess === guess))
    return say("You have already tried that word");
  const refusal = before.game?.hardMode && hardModeRefusal(before.guesses, guess);
  if (refusal) return refusal;

  // Made now, since the day may change before the answer comes.
  const fresh = newGame(session, ref);
  const gameId = reserveGameId(store, ref);
  const tryNo = before.guesses.length + 1;
  // Where nothing can be saved, every reader would seem new.
  const isCounted = tryNo === 1 && fresh.mode === "daily" && store.trouble() !== "unsaved";
  const last = isCounted ? lastPlayed(store.state(), String(fresh.date)) : undefined;
  const verdict = await api.guess(ref.puzzle, guess, tryNo, gameId, last);
  if (signal?.aborted) return null;
  if (!verdict.valid && verdict.reason) return verdict.reason;
  // Where any letters will do, only a blocked word is refused.
  if (!verdict.valid) return ref.puzzle.anyLetters ? say("Try another word") : say("Unknown word");
  const { game = fresh, guesses, over } = progress(store.read(), ref);
  // The verdict is for the try that was sent, which another tab may have used meanwhile.
  if (over || guesses.length !== before.guesses.length) {
    return guesses.at(-1)?.guess === guess ? null : say("This game has moved on in another tab.");
  }
  const played = { ...game, gameId, guesses: [...guesses, { guess, colors: verdict.colors }] };
  const answer = { ...verdict, word: verdict.correct ? guess : String(verdict.word) };
  store.update((state) =>
    isOver(played.guesses, played)
      ? finish(releaseGameId(state, ref.key), ref.key, played, answer, now())
      : withGame(releaseGameId(state, ref.key), ref.key, played),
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
  const isNews = position != null && game.guesses.every(({ colors }) => colors[position] !== "g");
  return isNews ? skipped : null;
}

/**
 * Asks for this try's hint and saves it.
 * @param {Session} session
 * @param {GameRef} ref
 */
export async function takeHint({ store, api }, ref) {
  const asked = progress(store.read(), ref).game;
  const hint = asked ? await askForHint(api, asked) : null;
  store.update((state) => {
    const { game } = progress(state, ref);
    if (!game || !asked) return state;
    const hintedTry = asked.guesses.length + 1;
    const hints = uniteHints(game.hints, hint ? [{ ...hint, try: hintedTry }] : []);
    return withGame(state, ref.key, { ...game, hints, hintedTry });
  });
  return hint;
}

/**
 * Ends a game as it stands, which is giving up unless its rows already decide it.
 * @param {Session} session
 * @param {GameRef} ref
 */
export async function endGame(session, ref) {
  const { store, api, now } = session;
  const { guesses, over } = progress(store.read(), ref);
  // Giving up sends no guess, so the server counts the loss by this request.
  const gameId = reserveGameId(store, ref);
  const answer = await api.summary({ ...ref.puzzle, guesses, gaveUp: !over, gameId });
  store.update((state) => {
    const { game = newGame(session, ref), result } = progress(state, ref);
    return result
      ? state
      : finish(releaseGameId(state, ref.key), ref.key, { ...game, gameId }, answer, now());
  });
}

/**
 * The meaning, note and crowd. The card is whole without them, so a failure gives just null.
 * A spelling that differs from the tiles is saved, for lists of past games.
 * @param {Pick<Session, "store" | "api">} session
 * @param {string} key
 */
export async function summarise({ store, api }, key) {
  const result = store.state().results[key];
  if (!result?.guesses) return null;
  // With its id, a game that was given up long ago would be counted again.
  const asked = { ...result, ...(result.gaveUp && { gameId: undefined }) };
  const summary = await api.summary(asked).catch(() => null);
  const display = summary?.display;
  if (typeof display === "string" && display !== (result.display ?? result.word)) {
    store.update((state) =>
      state.results[key]?.wordId === result.wordId
        ? { ...state, results: { ...state.results, [key]: { ...state.results[key], display } } }
        : state,
    );
  }
  return summary;
}

/**
 * Forgets a game without a loss.
 * @param {Store} store
 * @param {string} key
 */
export function dropGame(store, key) {
  store.update(({ games: { [key]: dropped, ...games }, ...state }) => ({ ...state, games }));
}
