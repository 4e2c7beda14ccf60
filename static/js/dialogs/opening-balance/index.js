/** @import { Page } from "../../pages/page.js" */
import { defaultLastDay, readOpening, toFields } from "./fields.js";
import { readPastedStatistics } from "./pasted-statistics.js";
import { showOpeningBalanceDialog } from "./view.js";

/** @param {Page} page */
export function showOpeningBalance({ config, store, clock }) {
  const { maxTries } = config.puzzle;
  const { today, previousDate } = clock.day();
  const state = store.read();
  showOpeningBalanceDialog({
    typed: toFields(
      state.opening ?? { date: defaultLastDay(state, today, previousDate) },
      maxTries,
    ),
    today,
    readPasted(text) {
      const found = readPastedStatistics(text);
      return found && toFields(found, maxTries);
    },
    save(typed) {
      const opening = readOpening(typed, clock.today());
      if ("problem" in opening) return opening;
      store.update((latest) => ({ ...latest, opening }));
      return null;
    },
    remove: state.opening && (() => store.update(({ opening, ...rest }) => rest)),
  });
}
