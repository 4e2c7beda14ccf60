// The page of a day off, or of a day with nothing to deal.
import { offerUnfinished } from "../play/unfinished.js";
import { WATCH } from "../session/clock.js";
import { startPage } from "./page.js";

const page = startPage();
const { config, store, clock } = page;

if (config.page === "home") {
  offerUnfinished(page);
  store.subscribe(() => offerUnfinished(page));
  clock.onNewDay(() => location.replace(config.root));
  // A curator may give the day a word after all.
  clock.onSameDay((puzzle) => puzzle && location.reload());
  setInterval(() => document.hidden || clock.ask(), WATCH);
}
