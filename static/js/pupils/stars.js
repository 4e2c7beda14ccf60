// A pupil's reward: a star for each word solved, and confetti for the newest.
/** @import { State } from "../rules/types.js" */
import { say, sayCount } from "../language/wording.js";
import { el, svg } from "../ui/dom.js";

const STAR = "M12 2.5l2.9 6.2 6.6.8-4.9 4.6 1.3 6.7L12 17.5l-5.9 3.3 1.3-6.7-4.9-4.6 6.6-.8z";
const STARS_A_ROW = 10;
const CONFETTI = 24;

/**
 * A word that is solved again, in a replay, earns no second star.
 * @param {State} state
 */
export const countStars = ({ results }) =>
  new Set(Object.values(results).flatMap(({ won, wordId }) => (won ? [wordId] : []))).size;

/**
 * The row of ten that the pupil is filling, over her total.
 * @param {number} count
 * @param {boolean} [isNew] The last one has just been won.
 */
export function stars(count, isNew) {
  const filled = count && ((count - 1) % STARS_A_ROW) + 1;
  const row = Array.from({ length: STARS_A_ROW }, (_, at) => {
    const look = at >= filled ? "" : isNew && at === filled - 1 ? "won newest" : "won";
    return svg("svg", { class: look, viewBox: "0 0 24 24" }, svg("path", { d: STAR }));
  });
  const total = count
    ? sayCount("You have 1 star!", "You have {count} stars!", count)
    : say("Solve a word to win a star.");
  return el(
    "div",
    { class: "stars" },
    el("div", { "aria-hidden": "true" }, ...row),
    el("p", {}, total),
    isNew && confetti(),
  );
}

function confetti() {
  const pieces = Array.from({ length: CONFETTI }, (_, at) => {
    const piece = el("i");
    piece.style.setProperty("--turn", `${at / CONFETTI}turn`);
    return piece;
  });
  return el("span", { class: "confetti", "aria-hidden": "true" }, ...pieces);
}
