/**
 * Asks the server whenever the member comes back to the page, one request at a time.
 * @param {() => Promise<void>} ask A failure is not shown.
 * @returns {() => void} Asks at any other time.
 */
export function onReturn(ask) {
  /** @type {Promise<unknown> | undefined} */
  let asking;
  function check() {
    const done = () => (asking = undefined);
    if (!document.hidden) asking ??= ask().then(done, done);
  }
  addEventListener("focus", check);
  addEventListener("online", check);
  document.addEventListener("visibilitychange", check);
  return check;
}
