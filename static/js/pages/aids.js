/** @import { Puzzle } from "../core/types.js" */
/** @import { Session } from "../session/turns.js" */
/** @import { Shell } from "./shell.js" */
/** @import { Table } from "./turns.js" */
import { progress } from "../core/game.js";
import { describeHint, formatDate, MODE_NAMES } from "../core/wording.js";
import { endGame, takeHint } from "../session/turns.js";
import { createBar } from "../ui/bar.js";
import { toast } from "../ui/messages.js";

const HINTED_TRIES = 2;

/**
 * Runs the line above the board: the title, clue, hints, word length and giving up.
 * @param {Shell} shell
 * @param {Table} table
 * @param {Session} session
 * @param {object} page
 * @param {(length: number) => unknown} page.deal
 * @param {(error: unknown) => void} page.fail
 * @param {() => unknown} page.showResults
 */
export function startAids({ config, store, load }, table, session, { deal, fail, showResults }) {
  const lengths = config.lengths ?? [];

  async function hint() {
    if (!(await takeHint(session, table.slot()))) toast("There is nothing new to tell you.");
  }

  async function giveUp() {
    const dialogs = await load(import("../ui/dialog.js"));
    dialogs?.confirmGivingUp(() => endGame(session, table.slot()).catch(fail));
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
    const { key, puzzle } = table.slot();
    const { game, result, guesses, over } = progress(store.state(), table.slot());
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
