/** @import { Settings, State } from "../core/types.js" */
/** @import { Page } from "../pages/page.js" */
import { showSettingsDialog } from "../ui/settings-form.js";

/** @param {Page} page */
export function showSettings(page) {
  const { store, transfers } = page;
  void transfers.prefetch();
  const key = () => page.gameKey();

  /** @type {(state: State, changed: Settings) => State} */
  function apply(state, changed) {
    const games = { ...state.games };
    if (changed.hardMode === false && games[key()]) {
      games[key()] = { ...games[key()], hardMode: false };
    }
    return { ...state, games, settings: { ...state.settings, ...changed } };
  }

  const { dialog, draw } = showSettingsDialog(
    (changed) => store.update((state) => apply(state, changed)),
    !page.member && (async () => (await transfers.load())?.showBackup(page)),
    Object.keys(page.config.layouts),
  );

  function update() {
    const { settings, games } = store.state();
    const game = games[key()];
    // Once a game has begun, the switch is about that game.
    draw({ ...settings, hardMode: (game ?? settings).hardMode }, !!game);
  }

  update();
  dialog.addEventListener("close", store.subscribe(update));
}
