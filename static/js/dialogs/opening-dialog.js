/** @import { Page } from "../pages/page.js" */
import { asTyped, readOpening, usualLastDay } from "../core/opening.js";
import { readPastedStatistics } from "../core/pasted-statistics.js";
import { showOpeningDialog } from "../ui/opening-form.js";

/** @param {Page} page */
export function showOpening({ config, store, clock }) {
  const { maxTries } = config.puzzle;
  const { today, previousDate } = clock.day();
  const state = store.read();
  showOpeningDialog({
    typed: asTyped(state.opening ?? { date: usualLastDay(state, today, previousDate) }, maxTries),
    today,
    readPasted(text) {
      const found = readPastedStatistics(text);
      return found && asTyped(found, maxTries);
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
