// As many words as the player likes. The server deals each, to suit how they stand against par.
/** @import { Page } from "../pages/page.js" */
/** @import { PlayArea } from "../play/area.js" */
/** @import { Mode } from "../play/mode.js" */
/** @import { Config, State } from "../rules/types.js" */
import { explain } from "../api/client.js";
import { addToolbarSelect, toggleControl } from "../board/toolbar.js";
import { say } from "../language/wording.js";
import { keySuffix, practiceKey, savedGameRef } from "../rules/saved-games.js";
import { practicePreferences } from "../statistics/par.js";
import { begunGames, withSentMove } from "../storage/sent-moves.js";
import { el } from "../ui/dom.js";
import { toast } from "../ui/messages.js";

/** @type {Promise<void> | undefined} The latest request for a word. */
let dealing;

/** @type {(games: State["games"]) => string | undefined} */
const latestPractice = (games) =>
  Object.keys(games)
    .filter((key) => games[key].mode === "practice")
    .sort((a, b) => games[b].startedAt - games[a].startedAt)[0];

/** @satisfies {Mode} */
const practice = {
  firstGame({ config, store }) {
    const state = store.state();
    const games = begunGames(state);
    const latest = latestPractice(games);
    if (latest) return savedGameRef(games, latest);
    const length = practiceLength(config, state) || config.puzzle.length;
    return { key: "", puzzle: { ...config.puzzle, length } };
  },

  start(page, area) {
    addLengthSelect(page, area);
    if (!area.ref().key) void deal(page, area);
    // A board that another device left takes the place of an untouched one.
    let known = latestPractice(page.store.state().games);
    addEventListener("synced", () => {
      const { games } = page.store.state();
      const latest = latestPractice(games);
      const { guesses, over } = area.current();
      const isUntouched = !guesses.length && !over && area.sent() === undefined;
      if (latest && latest !== known && isUntouched) area.open(savedGameRef(games, latest));
      known = latest;
    });
  },

  async beforeGuess(page, area, signal) {
    await dealing;
    // If that request failed, the guess tries it again.
    if (!area.ref().key && !signal.aborted) await deal(page, area);
  },

  replacePuzzle: deal,

  savedAs: ({ key }) => ({ mode: "practice", startedAt: Number(keySuffix(key)) }),

  card: (page, _key, area) =>
    area && {
      next() {
        area.typing.clear();
        void deal(page, area);
      },
    },

  statisticsTab: "other",
  isOpenedByTap: true,
};

/**
 * The length to deal, or 0 for any.
 * @param {Pick<Config, "puzzle" | "lengths" | "mixesLengths">} config
 * @param {State} state
 * @param {number} [latest] That of the game on the board.
 */
export function practiceLength({ puzzle, lengths, mixesLengths }, { settings }, latest) {
  const wanted = [!mixesLengths && latest, settings.practiceLength];
  return Number(
    wanted.find((each) => lengths?.includes(Number(each))) ?? (mixesLengths ? 0 : puzzle.length),
  );
}

/**
 * Opens an empty board at once, on which the player can type while its word is fetched.
 * @param {Page} page
 * @param {PlayArea} area
 * @param {number} [chosenLength] Or 0 for any.
 */
function deal({ config, store, api }, area, chosenLength) {
  const shownLength = area.ref().puzzle.length;
  const length = chosenLength ?? practiceLength(config, store.state(), shownLength);
  const empty = { key: "", puzzle: { ...config.puzzle, length: length || shownLength } };
  area.open(empty);
  dealing = api.deal({ ...practicePreferences(store.read()), ...(length && { length }) }).then(
    (puzzle) => {
      // Unless the player has chosen another length meanwhile.
      if (area.ref() === empty) area.open({ key: practiceKey(puzzle.wordId, Date.now()), puzzle });
    },
    (error) => toast(say("{problem} Enter a word to try again.", { problem: explain(error) })),
  );
  return dealing;
}

/**
 * Offers the choice of a length until the first guess.
 * @type {(page: Page, area: PlayArea) => void}
 */
function addLengthSelect(page, area) {
  const { config, store } = page;
  const lengths = [...(config.mixesLengths ? [0] : []), ...(config.lengths ?? [])];
  const options = lengths.map((value) =>
    el(
      "option",
      { value },
      // Translators: From 3 to 15. "Letters: {length}" will do.
      value ? say("{length} letters", { length: value }) : say("Any length"),
    ),
  );
  const select = el("select", { class: "chip", "aria-label": say("Word length") }, ...options);

  select.onchange = () => {
    const length = Number(select.value);
    // A first guess still on its way was for a word that the player has now turned down.
    area.typing.abandon();
    store.update((state) => withSentMove(state, area.ref()));
    void deal(page, area, length);
    store.set({ practiceLength: length });
  };

  function draw() {
    const { over, guesses } = area.current();
    const hasBegun = over || guesses.length > 0 || area.typing.waitingFor() === "giveUp";
    toggleControl(select, lengths.length > 1 && !hasBegun);
    const { length } = area.ref().puzzle;
    select.value = String(config.mixesLengths ? practiceLength(config, store.state()) : length);
  }

  addToolbarSelect(select);
  area.onDraw(draw);
  draw();
}

export default practice;
