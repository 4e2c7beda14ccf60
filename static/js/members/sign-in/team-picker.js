// Whoever joins picks a team, where there are any.
import { say } from "../../language/wording.js";
import { el } from "../../ui/dom.js";

/**
 * @param {string[]} teams
 * @param {string} problemId The element that says what is wrong.
 * @param {boolean} [forPupils]
 */
export function createTeamPicker(teams, problemId, forPupils) {
  const select = el("select", { id: "own-team", "aria-describedby": problemId });
  const label = forPupils ? say("Your house") : say("Your team");
  const node = el(
    "div",
    { class: "stack tight" },
    el("label", { for: "own-team" }, el("b", {}, label)),
    select,
  );
  select.oninput = () => select.removeAttribute("aria-invalid");

  /** @param {string[]} names */
  function offer(names) {
    const options = names.map((name) => el("option", { value: name, translate: "no" }, name));
    // Nothing is chosen at first, since a wrong team may be on another day.
    select.replaceChildren(el("option", { value: "" }, say("Choose…")), ...options);
    node.hidden = !names.length;
  }

  offer(teams);
  return {
    node,
    chosen: () => select.value || undefined,
    /** @param {string[]} latest The organiser may have changed them since the page was opened. */
    askAgain(latest) {
      offer(latest);
      select.setAttribute("aria-invalid", "true");
      return forPupils ? say("Choose your house.") : say("Choose your team.");
    },
  };
}
