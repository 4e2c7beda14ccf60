// A page is asked for with no token, so it comes with the edition's day and not the member's team's.
/** @import { Config } from "../rules/types.js" */
/** @import { Me } from "./record.js" */

/**
 * Where to ask again for a page whose text is that of another date, if this is one.
 * @type {(config: Config, me: Me, path: string) => string | undefined}
 */
export function pathForOwnDay(config, { day }, path) {
  const isDated = config.screen === "no-daily" && config.page !== "practice";
  return isDated && day && day.today !== config.day.today
    ? `${path}?today=${day.today}`
    : undefined;
}

/** @type {(config: Config, me: Me) => Config} */
export function withOwnDay(config, { day, timeZone }) {
  if (!day || !timeZone) return config;
  // A reload or a bookmark must not keep the date.
  if (location.search.startsWith("?today=")) history.replaceState(null, "", location.pathname);
  const rules = document.getElementById("rules-day");
  rules?.replaceChildren(
    String(rules.textContent).replace(`(${config.timeZone})`, `(${timeZone})`),
  );
  return { ...config, day, timeZone };
}
