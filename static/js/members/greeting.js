import { say } from "../language/wording.js";

/**
 * Stops a right-to-left name from reordering the sentence around it.
 * @type {(name: string) => string}
 */
export const bidiIsolate = (name) =>
  /[\u0590-\u08ff\ufb1d-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;

/** @type {(name: string) => string} */
export const greeting = (name) => say("Hello, {name}", { name: bidiIsolate(name) });
