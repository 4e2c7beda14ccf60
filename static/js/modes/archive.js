// One date's word, at daily/<date>. It stays on the board when the day changes.
/** @import { Mode } from "../play/mode.js" */
import { toggleControl } from "../board/toolbar.js";
import { say } from "../language/wording.js";
import { dailyKey } from "../rules/saved-games.js";
import { byId, el, icon } from "../ui/dom.js";
import { archiveUrl, datedGame } from "./shared/dated-game.js";
import { watchDayChange } from "./shared/day-change.js";

/** @satisfies {Mode} */
const archive = {
  ...datedGame,

  firstGame: ({ config: { puzzle } }) => ({ key: dailyKey(puzzle), puzzle }),

  start(page, area) {
    const { config, clock } = page;
    watchDayChange(page, area, { followsToday: false });
    const back = el(
      "a",
      {
        class: "chip",
        href: archiveUrl(config, config.puzzle),
        "aria-label": say("Back to the archive"),
      },
      icon("m15 5-7 7 7 7"),
      say("Archive"),
    );
    const draw = () => toggleControl(back, area.ref().puzzle.date !== clock.today());
    byId("title").before(back);
    clock.onNewDay(draw);
    draw();
  },

  // If the date is today's, the refresh opens its new word.
  replacePuzzle: ({ clock }) => clock.refresh(),
};

export default archive;
