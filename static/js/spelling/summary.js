/** @import { Result } from "../rules/types.js" */
import { say } from "../language/wording.js";
import { button } from "../ui/controls.js";
import { showDialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { isRightFirstTime } from "./steps.js";

/** @param {Result} result */
function wordLine(result) {
  const isRight = isRightFirstTime(result);
  const wrote = result.guesses?.[0]?.guess;
  const label = isRight ? say("Right first time!") : say("One to practise");
  return el(
    "li",
    { class: "line" },
    el("span", { class: isRight ? "star won" : "star", role: "img", "aria-label": label }),
    el("b", { translate: "no", dir: "auto" }, result.say),
    !isRight && wrote && el("span", { class: "aside" }, say("You wrote {word}", { word: wrote })),
  );
}

/**
 * @param {string} title
 * @param {Result[]} results
 * @param {string} home
 * @param {() => void} restart
 */
export function showSummary(title, results, home, restart) {
  const [right, total] = [results.filter(isRightFirstTime).length, results.length];
  const again = button(say("Start again"), () => {
    dialog.close();
    restart();
  });
  const dialog = showDialog(
    "set-summary",
    [title],
    el("p", { class: "praise" }, right === total ? say("All right. Well done!") : say("Finished!")),
    el("p", {}, say("Right first time: {right} of {total}", { right, total })),
    el("ul", { class: "rows spelt" }, ...results.map(wordLine)),
    el(
      "div",
      { class: "buttons pinned" },
      again,
      // Translators: A button that leads to the game's home page.
      el("a", { class: "button primary", href: home }, say("Done")),
    ),
  );
}
