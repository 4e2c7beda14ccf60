/** @import { Page } from "../../pages/page.js" */
/** @import { PlayArea } from "../../play/area.js" */
/** @import { Puzzle } from "../../rules/types.js" */
import { POLL_INTERVAL } from "../../api/clock.js";
import { say } from "../../language/wording.js";
import { dropGame } from "../../play/moves.js";
import { progress } from "../../rules/game.js";
import { dailyKey, isDailyGame } from "../../rules/saved-games.js";
import { begunGames } from "../../storage/sent-moves.js";
import { notice, toast } from "../../ui/messages.js";
import { showUnfinishedNotice } from "./unfinished-notice.js";

/**
 * Reacts to midnight and to a curator's change of today's word, and links to an unplayed daily.
 * @param {Page} page
 * @param {PlayArea} area
 * @param {{followsToday: boolean}} options Whether a new day's word replaces an empty board.
 */
export function watchDayChange({ config, store, clock }, area, { followsToday }) {
  /** @param {Puzzle} puzzle */
  const open = (puzzle) => area.open({ key: dailyKey(puzzle), puzzle });

  function drawNotice() {
    const { results } = store.state();
    const { key, puzzle } = area.ref();
    const { today, noDaily } = clock.day();
    const { result } = area.current();
    const isPast = puzzle.date !== today;
    const beganAsDaily = isDailyGame(result ?? begunGames(store.state())[key]);
    const openedAsToday = followsToday || puzzle.date === config.day.today;
    const isTodayWaiting = !noDaily && !results[dailyKey(puzzle, today)];
    /** @type {(text: string, date: string, label: string) => void} */
    const linkNotice = (text, date, label) =>
      notice("day", text, { href: `${config.root}daily/${date}`, label });

    if (isPast && openedAsToday && !beganAsDaily && !result) {
      const text = isTodayWaiting
        ? say("A new word is ready. This one is now an archive game, outside your streak.")
        : say("The day has ended. This is now an archive game, outside your streak.");
      if (noDaily) notice("day", text);
      else
        linkNotice(
          text,
          today,
          isTodayWaiting ? say("Play today's word") : say("See today's game"),
        );
    } else if (isPast && (openedAsToday || beganAsDaily) && isTodayWaiting) {
      linkNotice(say("A new word is ready."), today, say("Play today's word"));
    } else if (!isPast) {
      showUnfinishedNotice({ config, store, clock });
    } else {
      notice("day", false);
    }
  }

  /** A board with no guess on it has nothing to lose. */
  function isUntouched() {
    const { game, result } = progress(store.read(), area.ref());
    return !game && !result;
  }
  const showsToday = () => area.ref().puzzle.date === clock.today();

  clock.onNewDay((puzzle) => {
    if (!followsToday || !isUntouched() || area.sent()) drawNotice();
    else if (puzzle) open(puzzle);
    // The server has the page for a day without a word.
    else location.reload();
  });

  clock.onSameDay((puzzle) => {
    const shown = area.ref().puzzle;
    if (!showsToday() || !isUntouched()) drawNotice();
    else if (!puzzle) location.reload();
    else if (puzzle.wordId === shown.wordId) {
      if (puzzle.maxTries !== shown.maxTries) open(puzzle);
      drawNotice();
    } else {
      area.typing.abandon();
      area.typing.clear();
      open(puzzle);
      toast(say("Today's word has been changed. This is the new one."));
    }
  });

  setInterval(() => {
    const mayChange = clock.day().begun === false && showsToday() && !area.current().guesses.length;
    if (mayChange && !document.hidden) void clock.refresh();
  }, POLL_INTERVAL);

  // A game saved for this date with another word cannot be played on.
  const { key } = area.ref();
  if (store.state().games[key] && !area.current().game) dropGame(store, key);
  store.subscribe(drawNotice);
  drawNotice();
}
