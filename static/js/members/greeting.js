import { bidiIsolate, say } from "../language/wording.js";

/** @type {(name: string) => string} */
export const greeting = (name) => say("Hello, {name}", { name: bidiIsolate(name) });
