import { FRAME_NAME } from "../messages.js";

const PAGE = /^(set|challenge)\/[\w-]+(\?t=[\w-]*)?$/;

/**
 * The path for a script's `data-page`, from the edition's root.
 * @param {string} page
 */
export function pathOf(page = "daily") {
  if (PAGE.test(page)) return page;
  if (page !== "daily") console.error(`data-page="${page}" is not daily, set/ID or challenge/ID.`);
  return "";
}

/** A page's `var origin` replaces the window's, and `location`'s is wrong in a sandbox or `srcdoc`. */
export function pageOrigin() {
  const url = URL.createObjectURL(new Blob());
  URL.revokeObjectURL(url);
  return new URL(url).origin;
}

/** @param {HTMLIFrameElement} frame */
function fitToScreen({ style }) {
  // Inside another frame, the "screen" may be a box that grows to fit its content.
  const least = top === self ? "300px" : "480px";
  // Leaves room for a sticky header where there is any to spare. Unlike vh, svh allows for a
  // phone's toolbars, and a browser that lacks it keeps the first value.
  for (const screen of ["100vh", "100svh"]) {
    style.height = `clamp(${least}, max(${screen} - 56px, min(${screen}, 480px)), 640px)`;
  }
  // On a phone on its side, the keys are beside the board.
  const onItsSide = matchMedia("(max-height: 479px)");
  function setWidth() {
    style.maxWidth = onItsSide.matches && top === self ? "900px" : "520px";
  }
  onItsSide.onchange = setWidth;
  setWidth();
}

/** @type {(src: string, title: string) => HTMLIFrameElement} */
export function createFrame(src, title) {
  const frame = Object.assign(document.createElement("iframe"), {
    // Browsers restore a page's frames by name, so each has its own.
    name: `${FRAME_NAME} ${pageOrigin()} ${document.querySelectorAll(`.${FRAME_NAME}`).length}`,
    className: FRAME_NAME,
    title,
    loading: "lazy",
    allow: "clipboard-write; web-share",
    src,
  });
  // A frame is see-through while it loads only if its colour scheme is that of its page.
  frame.style.cssText = "display:block;width:100%;margin:0 auto;border:0;color-scheme:light";
  fitToScreen(frame);
  return frame;
}
