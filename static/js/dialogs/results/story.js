import { say } from "../../language/wording.js";
import { el } from "../../ui/dom.js";

/**
 * The link to the day's story. It opens in a new tab, since the game may be in a frame.
 * @type {(story: {headline: string, url: string}, onOpen: () => void) => HTMLElement}
 */
export const storyCard = ({ headline, url }, onOpen) =>
  el(
    "a",
    {
      class: "story",
      href: url,
      target: "_blank",
      rel: "noopener",
      onclick: onOpen,
      onauxclick: (/** @type {MouseEvent} */ click) => click.button === 1 && onOpen(),
    },
    // Translators: Above the headline of a newspaper's article that goes with the day's word.
    el("span", { class: "aside" }, say("Read the story")),
    " ",
    el("b", { dir: "auto" }, headline),
  );
