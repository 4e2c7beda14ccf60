/** @import { Page } from "../pages/page.js" */
/** @import { Session } from "../session/moves.js" */
/** @import { PlayArea } from "./area.js" */
import { practiceLength } from "../core/game.js";
import { say } from "../core/wording.js";
import { explain, hasCode } from "../session/api.js";
import { dropGame, endGame, playGuess } from "../session/moves.js";
import { toast } from "../ui/messages.js";
import { startAids } from "./aids.js";
import { dealPractice } from "./dealing.js";
import { watchEnding } from "./ending.js";
import { watchToday } from "./today.js";

/**
 * Everything that a board does beyond typing. Returns the function that submits a word.
 * @param {Page} page
 * @param {PlayArea} area
 */
export function startGuessing(page, area) {
  const { config, store, api, clock } = page;
  /** @type {Session} */
  const session = { store, api, now: Date.now, today: clock.today };
  const today = watchToday(page, area);

  /** @type {Promise<unknown> | undefined} */
  let dealing;
  /** @param {number} length Or 0 for any. */
  function deal(length = practiceLength(config, store.state(), area.ref().puzzle.length)) {
    area.open({
      key: "",
      puzzle: { ...config.puzzle, length: length || area.ref().puzzle.length },
    });
    dealing = dealPractice(session, area, length);
    return dealing;
  }

  function playAgain() {
    area.typing.clear();
    if (config.page === "practice") void deal();
    else page.go(`${config.root}practice`);
  }

  const showResults = watchEnding(page, area, playAgain);

  /** @type {(error: unknown, wasGuess?: boolean) => false} */
  function fail(error, wasGuess) {
    const problem = explain(error);
    if (hasCode(error, "not_found")) {
      dropGame(store, area.ref().key);
      toast(say("{problem} It does not count as a loss.", { problem }));
      if (config.page === "practice") void deal();
      else if (area.ref().puzzle.date) void today.replaceWord();
    } else {
      const mayRetry = wasGuess && !hasCode(error, "closed", "members_only");
      // Translators: {problem} is a whole sentence. Call Enter what its key is called.
      toast(mayRetry ? say("{problem} Press Enter to try again.", { problem }) : problem);
    }
    return false;
  }

  /** @type {(word: string, signal: AbortSignal) => Promise<boolean>} */
  async function submit(word, signal) {
    toast();
    await dealing;
    if (!area.ref().key && !signal.aborted) await deal();
    // The date decides whether a first guess starts a daily or an archive game.
    if (!area.current().game && !clock.secondsLeft()) await clock.ask();
    const ref = area.ref();
    if (!ref.key || signal.aborted) return false;
    try {
      const refusal = await playGuess(session, ref, word, signal);
      if (signal.aborted) return false;
      if (refusal) area.refuse(refusal);
      // Midnight may have replaced the board while its first guess was on the way.
      else if (area.ref() !== ref) area.open(ref);
      return !refusal;
    } catch (error) {
      return !signal.aborted && fail(error, true);
    }
  }

  startAids(page, area, session, { deal, fail, showResults });
  if (!area.ref().key) void deal();
  else if (area.current().over && !area.current().result) endGame(session, area.ref()).catch(fail);
  return submit;
}
