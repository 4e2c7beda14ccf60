/** @import { Puzzle } from "../core/types.js" */
/** @import { Page } from "../pages/page.js" */
/** @import { Session } from "../session/moves.js" */
/** @import { PlayArea } from "./area.js" */
import { practiceLength } from "../core/game.js";
import { describeHint, formatDate, say } from "../core/wording.js";
import { endGame, takeHint } from "../session/moves.js";
import { createBar } from "../ui/bar.js";
import { byId } from "../ui/dom.js";
import { announce, toast } from "../ui/messages.js";

const HINTED_TRIES = 2;

/**
 * Runs the line above the board: the title, clue, hints, word length and giving up.
 * @param {Page} page
 * @param {PlayArea} area
 * @param {Session} session
 * @param {object} game
 * @param {(length: number) => unknown} game.deal
 * @param {(error: unknown) => false} game.fail
 * @param {() => unknown} game.showResults
 */
export function startAids(page, area, session, { deal, fail, showResults }) {
  const { config, store, clock, dialogs, member } = page;
  const { typing } = area;
  const lengths = [...(config.mixesLengths ? [0] : []), ...(config.lengths ?? [])];
  const heading = byId("title").textContent;

  /** @type {(reason: string, message: string, request: () => Promise<unknown>) => unknown} */
  const wait = (reason, message, request) =>
    typing.wait(reason, () => {
      announce(message);
      return request().then(() => true, fail);
    });

  const hint = () =>
    wait("hint", say("Getting a hint…"), async () => {
      if (!(await takeHint(session, area.ref()))) toast(say("There is nothing new to tell you."));
    });

  const end = () => wait("giveUp", say("Getting the word…"), () => endGame(session, area.ref()));

  async function giveUp() {
    const loaded = await dialogs.load();
    if (!typing.waitingFor()) loaded?.confirmGivingUp(end, member?.costOfGivingUp(area.ref()));
  }

  /** @param {number} chosen */
  function length(chosen) {
    // A first guess still on its way was for a word that the player has now turned down.
    typing.abandon();
    deal(chosen);
    store.set({ practiceLength: chosen });
  }

  const drawBar = createBar({ hint, giveUp, length, results: showResults }, lengths);

  /** @param {Puzzle} puzzle */
  function name(puzzle) {
    const { date, number } = puzzle;
    if (page.series) return page.series.title(puzzle);
    // As the server worded it, since a date would start up Intl.
    if (!date || date === config.puzzle.date) return heading;
    return number
      ? say("No. {number} · {date}", { number, date: formatDate(date) })
      : formatDate(date);
  }

  function draw() {
    const { key, puzzle } = area.ref();
    const { game, result, guesses, over } = area.current();
    const hints = game?.hints ?? [];
    const hintsDue = guesses.length + 1 - (puzzle.maxTries - HINTED_TRIES);
    const { hardMode } = result ?? game ?? store.state().settings;
    const waitingFor = typing.waitingFor();
    const isPast = config.page === "day" && puzzle.date !== clock.today();
    const rules = [puzzle.anyLetters && say("Any letters"), hardMode === true && say("Hard mode")];
    drawBar({
      title: [name(puzzle), ...rules, member?.label(area.ref())].filter(Boolean).join(" · "),
      archive: isPast ? `${config.root}archive#${puzzle.date?.slice(0, 7)}` : "",
      length: config.mixesLengths ? practiceLength(config, store.state()) : puzzle.length,
      clue: puzzle.clue,
      hints: hints.map(describeHint),
      waitingFor,
      offered: {
        length: !over && lengths.length > 1 && !guesses.length && waitingFor !== "giveUp",
        hint: !over && hints.length < hintsDue && game?.hintedTry !== guesses.length + 1,
        giveUp: !over && !!key && !puzzle.date && !config.isDayPreview,
        results: !!result,
      },
    });
  }

  area.onDraw(draw);
  clock.onNewDay(draw);
  draw();
}
