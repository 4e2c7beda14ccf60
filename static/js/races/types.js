// What the server says of a race. Only the type checker reads this file.
/** @import { Guess, Puzzle } from "../rules/types.js" */

/** @typedef {{display: string, definition: string | null, note: string | null}} Answer */
/** @typedef {{place: number, name: string, tries: number, seconds: number, you?: boolean}} Leader */
/** @typedef {{id: number, name: string, rows: string[], won: boolean | null}} Racer */

/**
 * @typedef {object} Scene
 * @property {string} version
 * @property {"none" | "lobby" | "word" | "answer" | "podium" | "paused"} stage
 * @property {string} title
 * @property {number} position
 * @property {number} size
 * @property {Puzzle} [puzzle] The projector gets only its shape and its clue.
 * @property {number} [seconds]
 * @property {number} [secondsLeft]
 * @property {Answer} [answer]
 * @property {string} [previous] The word that closed last.
 * @property {Leader[]} [leaders]
 * @property {Racer[]} [racers] For the projector.
 * @property {boolean} [joined] This and the rest are for a pupil.
 * @property {Guess[]} [guesses]
 * @property {number} [solved]
 */

export {};
