/** @import { Puzzle } from "../core/types.js" */
/** @import { Session } from "../session/moves.js" */
/** @import { Page } from "../pages/page.js" */
/** @import { PlayArea } from "./guessing.js" */
import { progress } from "../core/game.js";
import { describeHint, formatDate, MODE_NAMES } from "../core/wording.js";
import { endGame, takeHint } from "../session/moves.js";
import { createBar } from "../ui/bar.js";
import { toast } from "../ui/messages.js";

const HINTED_TRIES = 2;

/**
 * Runs the line above the board: the title, clue, hints, word length and giving up.
 * @param {Page} page
 * @param {PlayArea} area
 * @param {Session} session
 * @param {object} page
 * @param {(length: number) => unknown} page.deal
 * @param {(error: unknown) => void} page.fail
 * @param {() => unknown} page.showResults
 */
export function startAids({ config, store, dialogs }, area, session, { deal, fail, showResults }) {
  const lengths = config.lengths ?? [];

  async function hint() {
    if (!(await takeHint(session, area.ref()))) toast("There is nothing new to tell you.");
  }

  async function giveUp() {
    (await dialogs.load())?.confirmGivingUp(() => endGame(session, area.ref()).catch(fail));
  }

  /** @param {number} practiceLength */
  function length(practiceLength) {
    deal(practiceLength);
    store.set({ practiceLength });
  }

  const drawBar = createBar(
    { hint: () => hint().catch(fail), giveUp, length, results: showResults },
    lengths,
  );

  /** @param {Puzzle} puzzle */
  function name({ date, number }) {
    if (date) return (number ? `No. ${number} · ` : "") + formatDate(date);
    return MODE_NAMES[config.page === "practice" ? "practice" : "challenge"];
  }

  function draw() {
    const { key, puzzle } = area.ref();
    const { game, result, guesses, over } = progress(store.state(), area.ref());
    const hints = game?.hints ?? [];
    const hintsDue = guesses.length + 1 - (puzzle.maxTries - HINTED_TRIES);
    const { hardMode } = result ?? game ?? store.state().settings;
    drawBar({
      title: name(puzzle) + (hardMode === true ? " · Hard mode" : ""),
      length: puzzle.length,
      clue: puzzle.clue,
      hints: hints.map(describeHint),
      offered: {
        length: !over && lengths.length > 1 && !guesses.length,
        hint: !over && hints.length < hintsDue && game?.hintedTry !== guesses.length + 1,
        giveUp: !over && !!key && !puzzle.date,
        results: !!result,
      },
    });
  }

  store.subscribe(draw);
  draw();
}
