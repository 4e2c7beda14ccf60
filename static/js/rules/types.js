// The shapes that the API and storage share. Only the type checker reads this file.

/** @typedef {"g" | "y" | "x"} Color */
/** @typedef {{guess: string, colors: Color[], missing?: number[]}} Guess */
/** @typedef {{letter: string, position: number | null, try?: number}} Hint */
/** @typedef {"daily" | "archive" | "practice" | "challenge"} SavedMode */

/**
 * @typedef {object} Puzzle
 * @property {number} wordId
 * @property {string} language
 * @property {number} length
 * @property {number} maxTries
 * @property {string | null} date
 * @property {number | null} number
 * @property {string | null} [clue]
 * @property {string} [pattern] An underscore a tile, and the marks.
 * @property {boolean} [anyLetters]
 * @property {string | null} [previousDate] The playing day before a daily.
 * @property {{id: number, title: string, position: number}} [set] Which word of which set it is.
 * @property {boolean} [recorded] The server keeps a member's first game of it.
 * @property {string} [say] A spelling list's word. Its guesses have any length, and accents.
 * @property {string | null} [sentence] With `say`: the clue, without the word blanked out.
 * @property {boolean} [replay] Practice, which the server does not count.
 */

/**
 * @typedef {object} Day
 * @property {string} today
 * @property {number} secondsUntilNext
 * @property {string | null} [previousDate] The playing day before today.
 * @property {string} [nextDate] The playing day after today.
 * @property {boolean} [noDaily] It is a day off, or there is nothing to deal.
 * @property {boolean} [begun] While false, a curator may still replace today's word.
 */

/**
 * @typedef {Puzzle & {
 *   mode: SavedMode, hardMode: boolean, startedAt: number, hints?: Hint[], hintedTry?: number,
 *   guesses: Guess[], gameId?: string,
 * }} Game
 */

/**
 * @typedef {Puzzle & {
 *   mode: SavedMode, hardMode: boolean, hintsUsed: number, startedAt: number, finishedAt: number,
 *   won: boolean, gaveUp: boolean, tries: number, word: string, difficulty: number | null,
 *   guesses?: Guess[], hints?: Hint[], gameId?: string, chosenAt?: number, display?: string,
 *   points?: number,
 * }} Result
 */

/**
 * @typedef {object} Settings
 * @property {boolean} [rulesSeen]
 * @property {boolean} [hardMode]
 * @property {string} [theme]
 * @property {boolean} [colorBlind]
 * @property {string} [layout]
 * @property {boolean} [shareInWords]
 * @property {boolean} [shareWithoutLink]
 * @property {number} [practiceLength]
 * @property {boolean} [linkOffered]
 * @property {boolean} [spellBySight] A spelling list shows each word, and does not speak it.
 * @property {boolean} [spellingRulesSeen]
 */

/**
 * Daily statistics copied from another site.
 * @typedef {object} OpeningBalance
 * @property {number} played
 * @property {number} won
 * @property {number} currentStreak As it stood on `date`.
 * @property {number} maxStreak
 * @property {number[]} bars The games won in one try, in two and so on. Empty if not given.
 * @property {string} date The last day played there.
 */

/**
 * @typedef {object} State
 * @property {number} version
 * @property {Settings} settings
 * @property {Record<string, Game>} games
 * @property {Record<string, Result>} results
 * @property {Record<string, string>} [gameIds] For games whose first guess has been sent.
 * @property {Record<string, string | Game>} [sent] Moves with no reply, and games that they begin.
 * @property {OpeningBalance} [opening]
 * @property {{slug: string, name: string}} [edition] Missing in main.
 * @property {Record<string, {round: string, wordId: number}>} [sets] The place reached in each.
 * @property {number} [member] The member's id, in a members' edition.
 * @property {import("../saves/seen.js").Synced} [save] How far a linked device has synced.
 * @property {number} [olderCopy] In a host page: the checksum of what a plain `iframe` had saved.
 * @property {string[]} [setAside] Text that could not be read.
 */

/**
 * A puzzle on the board, and the key that its game is saved under. The key is empty until
 * a practice word has been dealt.
 * @typedef {{key: string, puzzle: Puzzle}} GameRef
 */

/**
 * @typedef {{valid: false, reason?: string} | {
 *   valid: true, colors: Color[], correct: boolean, word?: string, difficulty?: number | null,
 *   maxTries?: number, missing?: number[],
 * }} GuessReply
 */

/**
 * @typedef {object} Summary
 * @property {string} word
 * @property {string} [display]
 * @property {boolean} [coach]
 * @property {number | null} difficulty
 * @property {string | null} definition
 * @property {string | null} note
 * @property {{headline: string, url: string} | null} [story]
 * @property {Record<string, number> | null} crowd
 */

/**
 * What the server puts in every page.
 * @typedef {object} Config
 * @property {string} siteName
 * @property {string} slug The edition's.
 * @property {string} root The path of the home page.
 * @property {Record<"script" | "styles" | "coach" | "transfers", string>} dialogs Where their bundles are.
 * @property {string} [saves] Where their bundle is, if players here may link devices.
 * @property {string} language
 * @property {string} alphabet
 * @property {Record<string, string[]>} layouts Keyboards by name, as rows of letters. The first is the usual.
 * @property {string} timeZone The IANA name of the one in which days begin.
 * @property {Day} day
 * @property {"home" | "day" | "practice" | "challenge" | "set" | "race"} [page] Chooses the mode.
 * @property {boolean} hasPar
 * @property {boolean} [forPupils] A class's pages are simpler, and give stars.
 * @property {string} [homework] The bundle that shows the home page's open lists, if it has any.
 * @property {boolean} [noChallenges] Players may not send each other words.
 * @property {boolean} [hasKey] The page was asked for with the cookie that keeps a key.
 * @property {boolean} [members] Only members play, so `puzzle` is only a placeholder.
 * @property {boolean} [teamDays] Members may be on different dates, so `day` may not be this one's.
 * @property {string} [screen] For members, whose pages share one script: the template's name.
 * @property {string} [openStorageKey] For members: the key of games from when it was open.
 * @property {boolean} [isPreview] A curator's preview of a puzzle or a set. Nothing is saved.
 * @property {boolean} [isDayPreview] Its puzzle has no date, but is played as a daily is.
 * @property {{id: number, title: string, puzzles: Puzzle[]}} [set]
 * @property {Puzzle} puzzle For practice, only the shape of one.
 * @property {string[]} [embedFrom] The sites that may frame the page, where * is a wildcard.
 * @property {string} [pageAddress] The publisher's page that holds the daily.
 * @property {string} [firstDate] Of the archive.
 * @property {string[]} [daysOff] The archive's days that had no word.
 * @property {number[]} [lengths] Those that practice can deal.
 * @property {boolean} [mixesLengths] Whether practice deals any length until one is chosen.
 */

export {};
