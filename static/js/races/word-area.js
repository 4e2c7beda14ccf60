// A member's board and keys in a race: the usual ones, on whichever word the server says is on.
/** @import { Page } from "../pages/page.js" */
/** @import { PlayArea } from "../play/area.js" */
/** @import { Mode } from "../play/mode.js" */
/** @import { Puzzle } from "../rules/types.js" */
/** @import { Scene } from "./types.js" */
import { describeAim } from "../dialogs/rules/index.js";
import { describeGuess } from "../language/descriptions.js";
import { createPlayArea } from "../play/area.js";
import { enterGuess } from "../play/guessing.js";
import { contextOf } from "../play/moves.js";
import { resendWhenOnline } from "../play/resending.js";
import { describeShape } from "../rules/shape.js";
import { createSpellingArea } from "../spelling/area.js";
import { openMemoryStore } from "../storage/edition-store.js";
import { byId } from "../ui/dom.js";
import { announce, toast } from "../ui/messages.js";
import { refOf, withScene } from "./games.js";
import { describeProgress } from "./parts.js";

/**
 * A race's games last as long as the page, so they reach no statistics. The server has them all.
 * @param {Page} page
 */
function openRaceStore({ config, store: saved }) {
  const store = openMemoryStore(config, []);
  // Everyone races by the same rules.
  const copySettings = () => store.set({ ...saved.state().settings, hardMode: false });
  saved.subscribe(copySettings);
  copySettings();
  return store;
}

/**
 * @param {Page} memberPage
 * @param {Puzzle} first
 * @param {object} listeners
 * @param {() => void} listeners.onRow
 * @param {() => unknown} listeners.onReply To a guess, whatever it was.
 */
export function createWordArea(memberPage, first, { onRow, onReply }) {
  const store = openRaceStore(memberPage);
  /** @type {Mode} */
  const mode = { firstGame: () => refOf(first) };
  const page = { ...memberPage, store, mode };
  const context = contextOf(page);
  // That area shows the sentence and speaks each row itself.
  const isSpelling = !!first.say;
  /** @type {PlayArea} */
  const area = (isSpelling ? createSpellingArea : createPlayArea)(page, (word, signal) =>
    enterGuess(page, area, context, word, signal).finally(onReply),
  );
  resendWhenOnline(area);
  byId(isSpelling ? "spelling-rules" : "guessing-rules").hidden = false;
  let shown = { key: "", rows: 0 };

  store.subscribe(() => {
    const { guesses } = area.current();
    if (area.ref().key !== shown.key || guesses.length <= shown.rows) return;
    shown.rows = guesses.length;
    if (!isSpelling) announce(describeGuess(guesses[guesses.length - 1], guesses.length));
    onRow();
  });

  return {
    current: area.current,
    /** @param {Scene} scene */
    show(scene) {
      const { puzzle, stage } = scene;
      // The next race is of the other kind, and the keyboards listen to one area for good.
      if (puzzle && !!puzzle.say !== isSpelling) return page.go(location.pathname);
      const ref = puzzle ? refOf(puzzle) : area.ref();
      const isNew = ref.key !== shown.key;
      if (isNew || stage !== "word") {
        area.typing.abandon();
        area.typing.clear();
        toast();
      }
      store.update((state) => withScene(state, ref, scene));
      byId("told").textContent = (stage === "word" && !isSpelling && puzzle?.clue) || "";
      if (!isNew) return;
      area.open(ref);
      if (!isSpelling) byId("rules-aim").textContent = describeAim(ref.puzzle);
      shown = { key: ref.key, rows: area.current().guesses.length };
      const shape = isSpelling ? "" : describeShape(ref.puzzle);
      if (stage === "word") announce(`${describeProgress(scene)}. ${shape}`);
    },
  };
}
