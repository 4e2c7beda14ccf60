import { say } from "../language/wording.js";
import { button } from "./controls.js";
import { createCopier } from "./copier.js";
import { el } from "./dom.js";

/**
 * A challenge link with the ways to send it.
 * @param {string} link
 */
export function linkPanel(link) {
  const copier = createCopier(say("Link to copy"));
  const field = el("input", {
    class: "field",
    readonly: true,
    value: link,
    "aria-label": say("Challenge link"),
    onfocus: () => field.select(),
  });
  return el(
    "div",
    { class: "stack tight" },
    el("p", {}, say("Send this link. It gives nothing away.")),
    field,
    el(
      "div",
      { class: "buttons" },
      button(say("Copy link"), () => copier.copy(link), "button primary"),
      "share" in navigator && button(say("Share link"), () => copier.share(link)),
    ),
    ...copier.nodes,
  );
}
