/** @import { Api } from "../api/client.js" */
/** @import { Scene } from "./types.js" */

/**
 * Asks for the race again and again, whatever goes wrong.
 * @param {Pick<Api, "request">} api
 * @param {string} path
 * @param {object} options
 * @param {() => number} options.interval Milliseconds from a reply to the next request.
 * @param {(scene: Scene) => void} options.onScene Called when something is new.
 * @param {(error?: unknown) => void} options.onTrouble Called with nothing once it is over.
 */
export function startPolling(api, path, { interval, onScene, onTrouble }) {
  let seen = "";
  let latest = 0;
  let timer = 0;
  let failures = 0;

  /** Asks now. A reply that is still on its way may be older, and is dropped. */
  async function refresh() {
    clearTimeout(timer);
    const own = ++latest;
    const [reply] = await Promise.allSettled([
      api.request(`${path}?seen=${seen}`, null, ({ version }) => typeof version === "string"),
    ]);
    if (own !== latest) return;
    timer = setTimeout(refresh, interval());
    if (reply.status === "rejected") {
      // A single lost request is not reported.
      if (++failures > 1) onTrouble(reply.reason);
      return;
    }
    if (failures) onTrouble();
    failures = 0;
    if (!reply.value.stage) return;
    seen = reply.value.version;
    onScene(reply.value);
  }

  void refresh();
  return refresh;
}

/**
 * A page that was asleep or offline has a timer that is late, or a request that will never end.
 * @param {() => unknown} refresh
 */
export function refreshOnReturn(refresh) {
  addEventListener("online", refresh);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
}
