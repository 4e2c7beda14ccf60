// The page of a day off, or of a day with nothing to deal.
/** @import { Page } from "./page.js" */
import { POLL_INTERVAL } from "../api/clock.js";
import { showUnfinishedNotice } from "../modes/shared/unfinished-notice.js";

/** @param {Page} page */
export function startNoDaily(page) {
  const { config, store, clock } = page;
  if (config.page !== "home") return;
  showUnfinishedNotice(page);
  store.subscribe(() => showUnfinishedNotice(page));
  clock.onNewDay(() => location.replace(config.root));
  // A curator may give the day a word after all.
  clock.onSameDay((puzzle) => puzzle && location.reload());
  setInterval(() => document.hidden || clock.refresh(), POLL_INTERVAL);
}
