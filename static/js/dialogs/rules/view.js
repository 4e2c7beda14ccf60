/** @import { Config } from "../../rules/types.js" */
import { formatZone } from "../../language/wording.js";
import { byId, showModal } from "../../ui/dom.js";

/**
 * Opens the rules, which are in every page. The server wrote the time zone's IANA name in them.
 * @param {Config} config
 */
export function showRules({ timeZone }) {
  showModal(byId("rules"));
  const day = byId("rules-day");
  // Those of a spelling list or a race say nothing of days.
  if (!day) return;
  const nameZone = () => {
    day.textContent = day.textContent.replace(`(${timeZone})`, `(${formatZone(timeZone)})`);
  };
  // Once they are painted, since Intl is slow to start.
  requestAnimationFrame(() => setTimeout(nameZone));
}
