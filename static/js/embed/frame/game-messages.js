/** @import { Page } from "../../pages/page.js" */
/** @import { PlayArea } from "../../play/area.js" */

/**
 * Tells the page that embeds the game when a game starts and finishes, but never its word.
 * @param {Page} page
 * @param {PlayArea} area
 */
export function postToParentFrame({ config, store }, area) {
  const allowed = config.embedFrom;
  if (!allowed || top === self) return;
  // A message cannot be addressed to a pattern, but frame-ancestors has checked the parent by it.
  const origins = allowed.some((origin) => origin.includes("*")) ? ["*"] : allowed;
  // Where the browser names the parent, post only to it, since any other would log an error.
  const known = location.ancestorOrigins?.[0];
  const targets = origins.filter((origin) => !known || origin === known || origin === "*");

  /** @param {object} message */
  function post(message) {
    for (const origin of targets) parent.postMessage(message, origin);
  }

  let before = { key: area.ref().key, ...area.current() };
  store.subscribe(() => {
    const now = { key: area.ref().key, ...area.current() };
    const played = now.result ?? now.game;
    if (played && now.key === before.key) {
      const about = { mode: played.mode, date: played.date ?? null };
      if (!before.game && !before.result) post({ type: "wordle:started", ...about });
      if (now.result && !before.result) {
        post({ type: "wordle:finished", ...about, won: now.result.won, tries: now.result.tries });
      }
    }
    before = now;
  });
}
