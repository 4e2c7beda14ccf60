/** @type {(text: string) => string} */
const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();

/**
 * Tests whether a name holds what was typed, ignoring case and accents.
 * @type {(typed: string) => (name: string) => boolean}
 */
export function nameSearch(typed) {
  const wanted = plain(typed);
  return (name) => !wanted || plain(name).includes(wanted);
}
