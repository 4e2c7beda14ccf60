/** @import { Settings, State } from "../core/types.js" */
/** @import { Shell } from "./shell.js" */
import { showSettingsDialog } from "../ui/settings.js";
import { showBackup } from "./backup.js";

/** @param {Shell} shell */
export function showSettings(shell) {
  const { store } = shell;
  const key = () => shell.slot()?.key ?? "";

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
    () => showBackup(shell),
  );

  function update() {
    const { settings, games } = store.state();
    const game = games[key()];
    // Once a game has begun, the switch is about that game.
    draw({ ...settings, hardMode: (game ?? settings).hardMode }, !!game && !game.hardMode);
  }

  update();
  dialog.addEventListener("close", store.subscribe(update));
}
