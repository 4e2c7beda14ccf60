/** @import { Page } from "../../pages/page.js" */
/** @import { Settings, State } from "../../rules/types.js" */
import { showSettingsDialog } from "./view.js";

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
    !page.mode.backupNote && (async () => (await transfers.load())?.showBackup(page)),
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
