/** @import { Actions } from "./results-card.js" */
import { say } from "../core/wording.js";
import { button, disclosure } from "./controls.js";
import { createCopier } from "./copier.js";
import { el, icon } from "./dom.js";

const COPY = "M9 9h11v11H9zM5 15H4V4h11v1";

/** @param {Actions} actions */
export function sharing({ shareText, isInSeries }) {
  const copier = createCopier(say("Result to copy"));
  const copy = {
    "aria-label": say("Copy"),
    title: say("Copy"),
    onclick: () => copier.copy(shareText()),
  };
  return el(
    "div",
    { class: "stack tight" },
    el(
      "div",
      { class: "buttons" },
      button(
        say("Share"),
        () => copier.share(shareText()),
        isInSeries ? "button" : "button primary",
      ),
      el("button", { class: "icon-button outlined", ...copy }, icon(COPY)),
    ),
    ...copier.nodes,
  );
}

/** @param {Actions} actions */
export function sharingOptions({ settings, change, challenge }) {
  /** @type {(name: "shareInWords" | "shareWithoutLink", label: string) => HTMLElement} */
  function option(name, label) {
    const box = el("input", { type: "checkbox", checked: settings[name] === true });
    box.onchange = () => change({ [name]: box.checked });
    return el("label", { class: "check" }, box, label);
  }
  return disclosure(
    [say("More ways to share")],
    option("shareWithoutLink", say("Leave out the link")),
    option("shareInWords", say("Words only, for a screen reader")),
    challenge && button(say("Challenge a friend with this word"), challenge),
  );
}
