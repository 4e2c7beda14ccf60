/** @import { Page } from "../../pages/page.js" */
/** @import { PlayArea } from "../../play/area.js" */
/** @import { Puzzle } from "../../rules/types.js" */
import { say, sayCount } from "../../language/wording.js";
import { hasMarks } from "../../rules/shape.js";
import { readConfig } from "../../ui/config.js";
import { byId, mayTakeFocus } from "../../ui/dom.js";
import { showRules } from "./view.js";

/**
 * The same sentences as in partials/rules.html.
 * @param {Puzzle} puzzle
 */
export const describeAim = (puzzle) =>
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
 * Shows the rules to a new player, and updates them for each puzzle on the board.
 * @param {Page} page
 * @param {PlayArea} area
 */
export function startRules({ config, store }, area) {
  // The template described the puzzle that the page was served with, which may be a placeholder.
  let described = rulesOf(readConfig().puzzle);
  function update() {
    const { puzzle } = area.ref();
    if (described !== rulesOf(puzzle)) byId("rules-aim").textContent = describeAim(puzzle);
    described = rulesOf(puzzle);
  }
  area.onDraw(update);
  update();

  const rules = byId("rules");
  // The close event comes late, and a quick reload would lose it.
  rules.onsubmit = rules.onclose = () => {
    if (!store.state().settings.rulesSeen) store.set({ rulesSeen: true });
  };
  if (!store.state().settings.rulesSeen) {
    if (mayTakeFocus()) byId("board").focus();
    showRules(config);
  }
}
