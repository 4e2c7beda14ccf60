// Not the 3 of "display-p3".
const NUMBERS = /\b\d[\d.]*(e-\d+)?/g;

/**
 * Whether a computed colour is dark. Undefined if what lies behind it shows through.
 * @param {string} color Such as "rgb(20, 20, 20)", "oklch(0.2 0 0)" or "color(srgb 0 0 0 / 0.1)".
 */
export function isDark(color) {
  const [first, green, blue, alpha = 1] = (color.match(NUMBERS) ?? []).map(Number);
  if (first === undefined || alpha < 0.5) return undefined;
  if (color.startsWith("ok")) return first < 0.6;
  if (color.startsWith("l")) return first < 50;
  const brightness = 0.3 * first + 0.59 * green + 0.11 * blue;
  return brightness < (color.startsWith("rgb") ? 128 : 0.5);
}

/**
 * The theme that matches the background behind a frame.
 * @param {HTMLElement} frame
 * @returns {"light" | "dark"}
 */
export function themeBehind(frame) {
  for (let node = frame.parentElement; node; node = node.parentElement) {
    const { backgroundColor, backgroundImage } = getComputedStyle(node);
    const dark = isDark(backgroundColor);
    if (dark !== undefined) return dark ? "dark" : "light";
    if (backgroundImage !== "none") break;
  }
  // On a picture or the browser's own background, light text means a dark page.
  return isDark(getComputedStyle(frame).color) === false ? "dark" : "light";
}

/**
 * Calls back whenever the page may have switched between light and dark.
 * @type {(frame: HTMLElement, check: () => void) => void}
 */
export function watchTheme(frame, check) {
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", check);
  const observer = new MutationObserver(check);
  for (let node = frame.parentElement; node; node = node.parentElement) {
    observer.observe(node, { attributes: true });
    node.addEventListener("transitionend", (end) => end.target === end.currentTarget && check());
  }
  // An async script can run before a stylesheet has come.
  addEventListener("load", check);
}
