/** @import { Puzzle } from "../core/types.js" */
/** @import { Page } from "../pages/page.js" */
/** @import { PlayArea } from "./area.js" */
import { hasMarks } from "../core/shape.js";
import { say, sayCount } from "../core/wording.js";
import { byId, mayTakeFocus, showModal } from "../ui/dom.js";

/**
 * As partials/rules.html words it for the puzzle that the page came with.
 * @param {Puzzle} puzzle
 */
const describeAim = (puzzle) =>
  [
    sayCount(
      "Find the hidden word in {count} try.",
      "Find the hidden word in {count} tries.",
      puzzle.maxTries,
    ),
    puzzle.anyLetters
      ? say(
          "A guess may be any letters, even if they spell no word. Its tiles then show how close you are.",
        )
      : say("Each guess must be a real word, and its tiles then show how close you are."),
    hasMarks(puzzle)
      ? say("Spaces, hyphens and apostrophes are already on the board: type only the letters.")
      : "",
  ]
    .join(" ")
    .trim();

/** @param {Puzzle} puzzle */
const rulesOf = (puzzle) => String([puzzle.maxTries, !puzzle.anyLetters, hasMarks(puzzle)]);

/**
 * Shows the rules to a new player, and keeps them true of the puzzle on the board.
 * @param {Page} page
 * @param {PlayArea} area
 */
export function startRules({ config, store }, area) {
  // A member's page came without its puzzle.
  let told = config.members ? "" : rulesOf(config.puzzle);
  function follow() {
    const { puzzle } = area.ref();
    if (told !== rulesOf(puzzle)) byId("rules-aim").textContent = describeAim(puzzle);
    told = rulesOf(puzzle);
  }
  area.onDraw(follow);
  follow();

  const rules = byId("rules");
  // The close event comes late, and a quick reload would lose it.
  rules.onsubmit = rules.onclose = () => {
    if (!store.state().settings.rulesSeen) store.set({ rulesSeen: true });
  };
  if (!store.state().settings.rulesSeen) {
    if (mayTakeFocus()) byId("board").focus();
    showModal(rules);
  }
}
