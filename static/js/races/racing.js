// A member's page for races. It follows the server from the lobby to the podium, and to the next.
/** @import { Page } from "../pages/page.js" */
/** @import { Scene } from "./types.js" */
import { explain, hasCode } from "../api/client.js";
import { say } from "../language/wording.js";
import { isWon } from "../rules/game.js";
import { byId } from "../ui/dom.js";
import { notice, toast } from "../ui/messages.js";
import { revealTime } from "../ui/timing.js";
import { createCountdown } from "./countdown.js";
import { panelFor } from "./panel.js";
import { describeProgress, describeSkipped, reconnecting } from "./parts.js";
import { refreshOnReturn, startPolling } from "./polling.js";
import { createWordArea } from "./word-area.js";

const INTERVAL = 1000;
const IDLE_INTERVAL = 3000;

/** @param {Page} page */
export function startRacing(page) {
  const { config, api } = page;
  const drawTimer = createCountdown(byId("timer"));
  const main = /** @type {HTMLElement} */ (byId("panel").parentElement);
  /** @type {Scene | undefined} */
  let scene;
  /** @type {ReturnType<typeof createWordArea> | undefined} */
  let area;
  let panelShown = "";
  let isFlipping = false;

  function drawPanel() {
    const { guesses = [], over = false } = area?.current() ?? {};
    // The last row turns over before the keys make way for the outcome.
    if (!scene || (isFlipping && scene.puzzle && over)) return;
    if (panelShown === `${scene.version} ${over}`) return;
    panelShown = `${scene.version} ${over}`;
    main.dataset.shows = scene.puzzle ? (over ? "board" : "keys") : "panel";
    byId("panel").replaceChildren(...panelFor(scene, over ? isWon(guesses) : null, config.root));
  }

  function onRow() {
    isFlipping = true;
    setTimeout(() => {
      isFlipping = false;
      drawPanel();
    }, revealTime(false));
  }

  /** @param {Scene} next */
  function onScene(next) {
    const skipped = describeSkipped(scene, next);
    scene = next;
    const { puzzle, title = say("Race") } = next;
    // The last to finish closes the word, and a refusal may mean that it has closed.
    if (puzzle) area ??= createWordArea(page, puzzle, { onRow, onReply: refresh });
    area?.show(next);
    if (skipped) toast(skipped);
    byId("title").textContent = puzzle ? `${title} · ${describeProgress(next)}` : title;
    drawTimer(next);
    drawPanel();
    void join();
  }

  async function join() {
    // A tab that was left open after the last race would hold up every word of this one.
    if (scene?.joined !== false || scene.stage === "podium" || document.hidden) return;
    await api.request("race/join", {}, () => true).catch(() => setTimeout(join, IDLE_INTERVAL));
  }

  const isIdle = () => document.hidden || scene?.stage === "none" || scene?.stage === "podium";
  const refresh = startPolling(api, "race", {
    interval: () => (isIdle() ? IDLE_INTERVAL : INTERVAL),
    onScene,
    onTrouble: (error) =>
      notice("race", hasCode(error, "closed") ? explain(error) : !!error && reconnecting()),
  });
  refreshOnReturn(refresh);
  refreshOnReturn(join);
}
