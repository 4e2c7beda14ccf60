/** @import { CardActions } from "./view.js" */
import { say } from "../../language/wording.js";
import { button, disclosure } from "../../ui/controls.js";
import { createCopier } from "../../ui/copier.js";
import { el, icon } from "../../ui/dom.js";

const COPY = "M9 9h11v11H9zM5 15H4V4h11v1";

/** @param {CardActions} actions */
export function shareButtons({ shareText, count }) {
  const copier = createCopier(say("Result to copy"));
  const copy = {
    "aria-label": say("Copy"),
    title: say("Copy"),
    onclick: () => copier.copy(shareText()).then(() => count("share")),
  };
  const share = button(
    say("Share"),
    async () => (await copier.share(shareText())) && count("share"),
  );
  const node = el(
    "div",
    { class: "stack tight" },
    el(
      "div",
      { class: "buttons" },
      share,
      el("button", { class: "icon-button outlined", ...copy }, icon(COPY)),
    ),
    ...copier.nodes,
  );
  return { node, button: share };
}

/** @param {CardActions} actions */
export function shareOptions({ settings, change, challenge }) {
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
