// The home page: today's word, or the last one if it is unfinished. It moves on at midnight.
/** @import { Mode } from "../play/mode.js" */
import { dayBefore } from "../rules/dates.js";
import { dailyKey, isDailyGame, savedGameRef } from "../rules/saved-games.js";
import { begunGames } from "../storage/sent-moves.js";
import { datedGame } from "./shared/dated-game.js";
import { watchDayChange } from "./shared/day-change.js";

/** @satisfies {Mode} */
const daily = {
  ...datedGame,

  firstGame({ config: { puzzle }, store }) {
    const state = store.state();
    const games = begunGames(state);
    const key = dailyKey(puzzle);
    const lastKey = dailyKey(puzzle, dayBefore(puzzle.date ?? "", puzzle.previousDate));
    const resumes = !games[key] && !state.results[key] && isDailyGame(games[lastKey]);
    return resumes ? savedGameRef(games, lastKey) : { key, puzzle };
  },

  start: (page, area) => watchDayChange(page, area, { followsToday: true }),

  async replacePuzzle({ config, clock }, area) {
    await clock.refresh();
    const puzzle = clock.latestPuzzle() ?? config.puzzle;
    if (area.ref().puzzle.wordId !== puzzle.wordId) area.open({ key: dailyKey(puzzle), puzzle });
  },
};

export default daily;
