// The page of a day off, or of a day with nothing to deal.
/** @import { Page } from "../pages/page.js" */
import { offerUnfinished } from "../play/unfinished.js";
import { WATCH_INTERVAL } from "../session/clock.js";

/** @param {Page} page */
export function startNoDaily(page) {
  const { config, store, clock } = page;
  if (config.page !== "home") return;
  offerUnfinished(page);
  store.subscribe(() => offerUnfinished(page));
  clock.onNewDay(() => location.replace(config.root));
  // A curator may give the day a word after all.
  clock.onSameDay((puzzle) => puzzle && location.reload());
  setInterval(() => document.hidden || clock.ask(), WATCH_INTERVAL);
}
