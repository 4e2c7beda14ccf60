// What the projector and a pupil's page both show.
/** @import { Answer, Leader, Scene } from "./types.js" */
import { bidiIsolate, formatNumber, say, sayCount } from "../language/wording.js";
import { el } from "../ui/dom.js";

/** @type {(scene: Scene) => string} */
export const describeProgress = ({ position, size }) =>
  say("Word {number} of {total}", { number: position, total: size });

/** @type {(word: string) => string} */
export const describeAnswer = (word) => say("The word was {word}.", { word: bidiIsolate(word) });

/**
 * The word that a page was showing, if the race moved on without its answer.
 * @type {(before: Scene | undefined, now: Scene) => string}
 */
export const describeSkipped = (before, now) =>
  before?.stage === "word" && now.previous && now.previous !== before.previous
    ? describeAnswer(now.previous)
    : "";

/** @type {(tries: number) => string} */
export const describeTries = (tries) => sayCount("{count} try", "{count} tries", tries);

/** @type {() => string} */
export const reconnecting = () => say("The connection is lost. Trying again…");

/** @type {(answer: Answer) => HTMLElement[]} */
export const answerParts = ({ display, definition, note }) => [
  el("h2", { class: "race-word", translate: "no", dir: "auto" }, display),
  ...[definition, note].flatMap((text) => (text ? el("p", { dir: "auto" }, text) : [])),
];

/** @type {(leader: Leader) => HTMLElement} */
export const leaderItem = ({ place, name, tries, seconds, you }) =>
  el(
    "li",
    { "data-place": place, "aria-current": you && "true" },
    el("b", { class: "place" }, String(place)),
    el("bdi", { translate: "no" }, name),
    el(
      "span",
      { class: "score" },
      // Translators: Short for seconds.
      `${describeTries(tries)} · ${say("{seconds} s", { seconds: formatNumber(seconds, 1) })}`,
    ),
  );
