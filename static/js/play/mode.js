// What a mode is. Only the type checker reads this file.
/** @import { Api } from "../api/client.js" */
/** @import { Page } from "../pages/page.js" */
/** @import { Config, Game, GameRef, Puzzle } from "../rules/types.js" */
/** @import { StatisticsTab } from "../statistics/statistics.js" */
/** @import { Store } from "../storage/store.js" */
/** @import { PlayArea } from "./area.js" */

/**
 * A way to play. Each is a module in modes/ or members/modes/, and no other code asks which one is
 * running. Every part is optional: `{}` plays `config.puzzle` once, and saves it as a challenge.
 * @typedef {PuzzleSource & GameStorage & ModeInterface} Mode
 */

/**
 * How its puzzle is found.
 * @typedef {object} PuzzleSource
 * @property {(page: Page) => GameRef} [firstGame] The game that the page opens on.
 * @property {(page: Page, area: PlayArea) => void} [start] Called once the board and the toolbar
 *   are there, to fetch a puzzle, add controls or listen for changes.
 * @property {(page: Page, area: PlayArea, signal: AbortSignal) => Promise<void>} [beforeGuess]
 * @property {(page: Page, area: PlayArea) => unknown} [replacePuzzle] Called when the server does
 *   not know the one on the board.
 */

/**
 * Where its games are kept. By default that is localStorage, and requests carry no token.
 * @typedef {object} GameStorage
 * @property {(ref: GameRef, today: string) => Partial<Game>} [savedAs] Fields of a new game.
 * @property {(config: Config) => Store} [openStore]
 * @property {Api} [api]
 * @property {(url: string) => string} [pageUrl] Adds what the edition's next page will need.
 * @property {string} [unsavedMessage] Shown when the browser's storage cannot be written.
 * @property {string} [backupNote] Shown in place of the backup buttons.
 * @property {(page: Page) => unknown} [linkDevice] With it, Statistics has Link a device.
 */

/**
 * What its toolbar, results card and statistics show.
 * @typedef {object} ModeInterface
 * @property {(page: Page, puzzle: Puzzle) => string | undefined} [title] By default, the server's.
 * @property {(ref: GameRef) => string | false | undefined} [label] Follows the title.
 * @property {boolean} [mayGiveUp] True by default.
 * @property {(ref: GameRef) => string | undefined} [giveUpWarning]
 * @property {(page: Page, key: string, area?: PlayArea) => CardOptions | undefined} [card] For the
 *   result with this key. There is no area if it is a past game, opened from the statistics.
 * @property {StatisticsTab} [statisticsTab] The one that opens first. By default, Daily.
 * @property {boolean} [isOpenedByTap] A button on another page leads here, so a double tap on it
 *   must not type a letter.
 */

/**
 * @typedef {object} CardOptions
 * @property {() => unknown} [next] What the last button does. By default it opens practice.
 * @property {string} [nextLabel] By default, Play Again.
 * @property {boolean} [isSeries] That button is the main one, and the statistics are left out.
 * @property {string | false} [archiveUrl] For a link back to the archive.
 * @property {HTMLElement} [note] Shown under the word.
 * @property {boolean} [hideLink] Leaves the puzzle's link out of a shared result.
 * @property {boolean} [hideChallenge] Leaves out challenging a friend with the word.
 */

export {};
