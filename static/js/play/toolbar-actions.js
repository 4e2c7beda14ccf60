/** @import { Page } from "../pages/page.js" */
/** @import { PlayArea } from "./area.js" */
/** @import { MoveContext } from "./moves.js" */
import { createToolbar } from "../board/toolbar.js";
import { RESEND } from "../input/typing.js";
import { describeHint } from "../language/descriptions.js";
import { say } from "../language/wording.js";
import { byId } from "../ui/dom.js";
import { announce, toast } from "../ui/messages.js";
import { showMoveError } from "./guessing.js";
import { endGame, takeHint } from "./moves.js";

const HINTED_TRIES = 2;

/**
 * Runs the toolbar's buttons, and decides which are shown.
 * @param {Page} page
 * @param {PlayArea} area
 * @param {MoveContext} context
 * @param {() => unknown} showResults
 */
export function startToolbar(page, area, context, showResults) {
  const { store, mode, dialogs } = page;
  const { typing } = area;
  const heading = byId("title").textContent;

  /** @type {(reason: string, message: string, request: () => Promise<unknown>) => unknown} */
  const wait = (reason, message, request) =>
    typing.wait(reason, () => {
      announce(message);
      return request().then(
        () => true,
        (error) => showMoveError(page, area, error),
      );
    });

  const hint = () =>
    wait("hint", say("Getting a hint…"), async () => {
      if (!(await takeHint(context, area.ref()))) toast(say("There is nothing new to tell you."));
    });

  const end = () => wait("giveUp", say("Getting the word…"), () => endGame(context, area.ref()));

  async function giveUp() {
    const loaded = await dialogs.load();
    if (typing.waitingFor()) return;
    if (area.sent()) area.reject(RESEND);
    else loaded?.confirmGivingUp(end, mode.giveUpWarning?.(area.ref()));
  }

  const drawToolbar = createToolbar({ hint, giveUp, results: showResults });

  function draw() {
    const { key, puzzle } = area.ref();
    const { game, result, guesses, over } = area.current();
    const hints = game?.hints ?? [];
    const hintsDue = guesses.length + 1 - (puzzle.maxTries - HINTED_TRIES);
    const { hardMode } = result ?? game ?? store.state().settings;
    const title = mode.title?.(page, puzzle) ?? heading;
    const rules = [puzzle.anyLetters && say("Any letters"), hardMode === true && say("Hard mode")];
    drawToolbar({
      title: [title, ...rules, mode.label?.(area.ref())].filter(Boolean).join(" · "),
      clue: puzzle.clue,
      hints: hints.map(describeHint),
      waitingFor: typing.waitingFor(),
      shown: {
        hint: !over && hints.length < hintsDue && game?.hintedTry !== guesses.length + 1,
        giveUp: !over && !!key && mode.mayGiveUp !== false,
        results: !!result,
      },
    });
  }

  area.onDraw(draw);
  draw();
}
