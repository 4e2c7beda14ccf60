// What a pupil's page says in place of the keyboard, or of the whole game.
/** @import { Scene } from "./types.js" */
import { say, sayCount } from "../language/wording.js";
import { el } from "../ui/dom.js";
import { answerParts, leaderItem } from "./parts.js";

/** @type {(text: string) => HTMLElement} */
const heading = (text) => el("h2", {}, text);

/** @type {(text: string) => HTMLElement} */
const line = (text) => el("p", { class: "race-status" }, text);

/**
 * Nobody is told a place that the class is not shown.
 * @param {Scene} scene
 */
function ownPlace({ leaders = [] }) {
  const own = leaders.find(({ you }) => you);
  return own ? [el("ol", { class: "leaders" }, leaderItem(own))] : [];
}

/**
 * @param {Scene} scene
 * @param {boolean | null} won At the current word. Null while there are tries left.
 * @param {string} root
 * @returns {HTMLElement[]}
 */
export function panelFor(scene, won, root) {
  const { stage, answer, leaders = [], solved = 0, position } = scene;
  const home = el("a", { class: "button", href: root }, say("Back to the game"));
  if (answer) return [...answerParts(answer), ...ownPlace(scene)];
  if (stage === "word") {
    if (won === null) return [];
    const outcome = won ? say("You got it!") : say("Good try!");
    return [heading(outcome), line(say("Waiting for the others…"))];
  }
  if (stage === "lobby") {
    return [heading(say("You’re in!")), line(say("The race will start here. Get ready."))];
  }
  if (stage === "podium" && position) {
    const score = sayCount(
      "You solved {solved} of 1 word.",
      "You solved {solved} of {count} words.",
      position,
      { solved },
    );
    return [
      heading(say("The race is over")),
      ...(solved ? [line(score)] : []),
      ...(leaders.length ? [el("ol", { class: "leaders" }, ...leaders.map(leaderItem))] : []),
      home,
    ];
  }
  return [heading(say("There is no race now")), line(say("The next one will start here.")), home];
}
