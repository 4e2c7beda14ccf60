/** @import { Page } from "../../pages/page.js" */
/** @import { Config, State } from "../../rules/types.js" */
/** @import { Difference } from "./conflicts.js" */
/** @import { Report } from "./view.js" */
import { say, sayCount } from "../../language/wording.js";
import { MAIN_SLUG } from "../../storage/state.js";
import { gameDifference, openingDifference } from "./conflicts.js";
import { MAX_BACKUP_SIZE, readBackup, TOO_LARGE, writeBackup } from "./file.js";
import { canChoose, chooseBackup, restore } from "./restore.js";
import { showBackupDialog } from "./view.js";

/** @type {(source: File | string, config: Config) => Promise<ReturnType<typeof readBackup>>} */
async function readSource(source, config) {
  if (typeof source === "string") return readBackup(source, config);
  if (source.size > MAX_BACKUP_SIZE) return { refusal: TOO_LARGE };
  const text = await source.text().catch(() => null);
  return text === null
    ? { refusal: say("That file could not be read.") }
    : readBackup(text, config);
}

/** @type {(outcome: ReturnType<typeof restore>, damaged: number) => (string | false)[]} */
function describe({ restored, conflicts, tookOpening, openings }, damaged) {
  const isKnown = !restored && !conflicts.length && !tookOpening && !openings;
  return [
    isKnown && say("Nothing new: those games are already here."),
    restored > 0 && sayCount("Restored 1 game.", "Restored {count} games.", restored),
    tookOpening && say("Restored the figures that you brought from another site."),
    conflicts.length > 0 &&
      sayCount(
        "Passed over 1 game that differs from what is here.",
        "Passed over {count} games that differ from what is here.",
        conflicts.length,
      ),
    !!openings && say("Kept this browser’s figures from another site."),
    damaged > 0 &&
      sayCount("Skipped 1 damaged entry.", "Skipped {count} damaged entries.", damaged),
  ];
}

/** @type {(page: Page, source: File | string) => Promise<Report>} */
async function restoreFrom({ config, store, clock }, source) {
  const backup = await readSource(source, config);
  if ("refusal" in backup) return { messages: [backup.refusal, say("Nothing was changed.")] };
  const { state: theirs, damaged } = backup;
  // Only the server can say whether the backup's game of today was played on this site's word.
  const puzzles = [(await clock.refresh()) ?? config.puzzle];

  /** @type {(state: State, messages?: string) => Report} */
  function apply(state, messages) {
    const outcome = restore(state, theirs, { today: clock.today(), puzzles });
    store.update(() => outcome.state);
    const { conflicts, openings } = outcome;
    const games = conflicts.map((conflict) => gameDifference(conflict, canChoose(conflict)));
    const opening = openings && openingDifference(openings);

    /** @param {Difference[]} chosen */
    function choose(chosen) {
      const wanted = conflicts.filter((_, index) => chosen.includes(games[index]));
      const next = chooseBackup(store.read(), wanted, Date.now());
      if (opening && chosen.includes(opening)) next.opening = theirs.opening;
      return apply(next, say("What you ticked now comes from the backup."));
    }

    const isUnsaved = store.problem() === "unsaved" || store.problem() === "newer";
    return {
      messages: [
        ...(messages ? [messages] : describe(outcome, damaged)),
        isUnsaved && say("This browser cannot save them, so keep the backup."),
      ],
      choice: { differences: opening ? [opening, ...games] : games, choose },
    };
  }
  return apply(store.read());
}

/** @param {Page} page */
export function showBackup(page) {
  const { slug } = page.config;
  showBackupDialog({
    fileName: `wordle-backup-${slug === MAIN_SLUG ? "" : `${slug}-`}${page.clock.today()}.json`,
    isLinked: !!page.store.state().save,
    canLink: !!page.saves,
    write: () => writeBackup(page.store.read(), page.config),
    restore: (source) => restoreFrom(page, source),
  });
}
