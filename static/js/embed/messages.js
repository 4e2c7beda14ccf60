// What embed.js, in the publisher's page, and its frame say to each other. A browser may hold an
// older embed.js for an hour, so add to these and change none.

/**
 * @typedef {object} Look
 * @property {"wordle:look"} type
 * @property {"light" | "dark"} theme
 * @property {boolean} hasHeader
 */

/**
 * The host's copy: in answer to `Load`, and whenever another tab or embed has changed it.
 * @typedef {object} Copy
 * @property {"wordle:copy"} type
 * @property {string | null} text
 * @property {number} revision
 * @property {boolean} canSave
 */

/**
 * Has no answer if `revision` is stale, since a newer `Copy` is then on its way.
 * @typedef {object} Save
 * @property {"wordle:save"} type
 * @property {number} id
 * @property {number} revision Of the copy that was changed.
 * @property {string[]} texts The state, and perhaps smaller forms of it. The first that fits is kept.
 */

/** @typedef {{type: "wordle:load", root: string}} Load */
/** @typedef {{type: "wordle:saved", id: number, kept: number}} Saved `kept` is an index, or -1. */

/** A frame's name outlasts its pages. It is this, the host's origin and a number. */
export const FRAME_NAME = "wordle-embed";
