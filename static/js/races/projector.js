// The page that a class looks at. It keeps nothing: a reload, or a second tab, shows the same.
/** @import { Scene } from "./types.js" */
import { withBearerToken } from "../api/bearer-token.js";
import { connect, hasCode } from "../api/client.js";
import { say, sayCount } from "../language/wording.js";
import { byId } from "../ui/dom.js";
import { announce } from "../ui/messages.js";
import { createBoards } from "./boards.js";
import { createCountdown } from "./countdown.js";
import {
  answerParts,
  describeAnswer,
  describeProgress,
  describeSkipped,
  leaderItem,
  reconnecting,
} from "./parts.js";
import { refreshOnReturn, startPolling } from "./polling.js";
import { startSteps } from "./steps.js";

const INTERVAL = 500;
const IDLE_INTERVAL = 5000;

/** @type {(scene: Scene) => string} */
function describeQuestion({ puzzle }) {
  if (!puzzle) return "";
  const { clue, length } = puzzle;
  if (!length) return clue ?? say("Listen, and spell the word.");
  return clue ?? sayCount("A word of {count} letter", "A word of {count} letters", length);
}

/** @param {Scene} scene */
function drawStage(scene) {
  const { stage, answer, leaders = [] } = scene;
  const focused = document.activeElement;
  document.body.dataset.stage = stage;
  for (const node of document.querySelectorAll("[data-on]")) {
    node.toggleAttribute("hidden", !node.getAttribute("data-on")?.includes(stage));
  }
  // So that one key, or a presenter's clicker, runs the whole race.
  if (focused?.closest("[hidden], .primary") || focused === document.body) {
    /** @type {HTMLElement | null} */ (
      document.querySelector("#steps .primary:not([hidden], [formaction])") ?? byId("wall")
    )?.focus({ preventScroll: true });
  }
  byId("last-word").hidden = !scene.puzzle || scene.position < scene.size;
  byId("progress").textContent = describeProgress(scene);
  byId("clue").textContent = describeQuestion(scene);
  byId("clue").classList.toggle("long", describeQuestion(scene).length > 90);
  byId("answer").replaceChildren(...(answer ? answerParts(answer) : []));
  byId("standings").hidden ||= !leaders.length;
  byId("leaders").replaceChildren(...(stage === "answer" ? leaders.map(leaderItem) : []));
  byId("winners").replaceChildren(...(stage === "podium" ? leaders.map(leaderItem) : []));
  if (stage === "word") announce(`${describeProgress(scene)}. ${describeQuestion(scene)}`);
  else if (answer) announce(describeAnswer(answer.display));
  else announce(leaders.map(({ place, name }) => `${place}. ${name}`).join(", "));
}

/** @param {Scene} scene */
function drawCounts({ racers = [] }) {
  const finished = racers.filter(({ won }) => won !== null).length;
  byId("count").textContent = say("Finished: {finished} of {total}", {
    finished,
    total: racers.length,
  });
  byId("arrivals").textContent = racers.length
    ? sayCount("{count} player is ready", "{count} players are ready", racers.length)
    : say("Waiting for players…");
}

const isEntranceOpen = () => document.body.matches(".entrance-open");
const refreshEntrance = () => byId("classroom").dispatchEvent(new Event("refresh"));

/**
 * The whole panel of the class's code, in place of the boards: for a latecomer, or a wrong name.
 * @param {boolean} isOpen
 */
function showEntrance(isOpen) {
  document.body.classList.toggle("entrance-open", isOpen);
  byId("show-entrance").setAttribute("aria-expanded", String(isOpen));
  if (isOpen) refreshEntrance();
}

/** @param {{root: string, key: string, scene: Scene}} config */
export function startProjector({ root, key, scene: first }) {
  let scene = first;
  let stageShown = "";
  const drawBoards = createBoards(byId("boards"));
  const drawTimer = createCountdown(byId("timer"));
  let refresh = async () => {};
  const pauseSteps = startSteps(
    /** @type {HTMLFormElement} */ (byId("steps")),
    () => scene.position ?? 0,
    () => refresh(),
  );

  /** @param {Scene} next */
  function draw(next) {
    // Its key no longer shows an old race, but the podium may stay up.
    if (scene.stage === "podium" && next.stage === "paused") return;
    if (next.position !== scene.position || next.stage !== scene.stage) {
      pauseSteps();
      byId("skipped").textContent = describeSkipped(scene, next);
      if (next.stage !== "answer") showEntrance(false);
    }
    if (next.racers?.length !== scene.racers?.length && isEntranceOpen()) refreshEntrance();
    scene = next;
    // A race that ends in its lobby has no podium to show.
    if (scene.stage === "podium" && !scene.position) return location.reload();
    const stage = JSON.stringify([scene.stage, scene.position, scene.leaders]);
    if (stage !== stageShown) drawStage(scene);
    stageShown = stage;
    drawCounts(scene);
    drawTimer(scene);
    drawBoards(scene);
  }

  byId("show-entrance").onclick = () => showEntrance(!isEntranceOpen());
  draw(first);
  if (first.stage === "podium") return;
  refresh = startPolling(connect(root, withBearerToken(key)), "race/wall", {
    interval: () => (["podium", "paused"].includes(scene.stage) ? IDLE_INTERVAL : INTERVAL),
    onScene: draw,
    onTrouble(error) {
      const isGone = hasCode(error, "members_only", "not_found", "closed");
      const message = isGone ? say("This race is no longer here.") : reconnecting();
      byId("trouble").textContent = error ? message : "";
    },
  });
  refreshOnReturn(refresh);
}
