const DOUBLE_TAP = { milliseconds: 450, pixels: 24 };

/**
 * The first tap of a double tap opens or closes a dialog. The second would land on whatever is
 * there now: a key, another button, or the backdrop, which closes the dialog again.
 * @param {boolean} openedByTap Whether a tap on the page before, at a place unknown, led here.
 */
export function ignoreDoubleTaps(openedByTap) {
  /** @type {{tap: MouseEvent, dialog: Element | null} | undefined} */
  let first;

  /** @type {(tap: MouseEvent, target: Element) => boolean} */
  function isStray({ timeStamp, x, y, detail }, target) {
    const isKey = !!target.closest("#keyboard");
    // An event's time counts from the tap that left the page before.
    if (!first) return isKey && openedByTap && timeStamp < DOUBLE_TAP.milliseconds;
    const isSecond =
      timeStamp - first.tap.timeStamp < DOUBLE_TAP.milliseconds &&
      Math.hypot(x - first.tap.x, y - first.tap.y) < DOUBLE_TAP.pixels;
    const hasChanged = target.closest("dialog") !== first.dialog;
    // Two Close buttons may be meant, one after the other, unless the browser counts a double.
    return isSecond && hasChanged && (isKey || target.matches("dialog") || detail > 1);
  }

  /** @param {MouseEvent} tap */
  function watch(tap) {
    // A click made by the Enter key has no count.
    if (!tap.detail) return;
    const target = /** @type {Element} */ (tap.target);
    if (isStray(tap, target)) {
      tap.preventDefault();
      tap.stopPropagation();
    } else first = { tap, dialog: target.closest("dialog") };
  }

  addEventListener("click", watch, { capture: true });
}
