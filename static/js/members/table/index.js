// The page of the month's table, today's results and past months' winners.
/** @import { Page } from "../../pages/page.js" */
/** @import { DaysResult, Standing, TeamStanding } from "./rows.js" */
import { explain, hasCode } from "../../api/client.js";
import { say } from "../../language/wording.js";
import { byId, el } from "../../ui/dom.js";
import { notice } from "../../ui/messages.js";
import { createMonthPicker } from "../../ui/month-picker.js";
import { createPagedList } from "./paged-list.js";
import { resultItem, standingRow, teamRow, winnersItem } from "./rows.js";

// A class fits on the first page of each.
const PAGE = 40;

/** @type {(id: string, selector: string) => HTMLElement} */
const within = (id, selector) => /** @type {HTMLElement} */ (byId(id).querySelector(selector));

/** @param {DaysResult[]} rows */
function describeResults(rows) {
  if (!rows.length) return say("Nobody has finished today’s word yet.");
  return rows[0].guesses[0].guess ? "" : say("You will see the letters once you have finished.");
}

/** @type {(teams: TeamStanding[], people: Standing[]) => void} */
function showTeams(teams, people) {
  const own = people.find(({ you }) => you)?.team;
  const rows = teams
    .filter(({ members }) => members)
    .map((team) => teamRow(team, team.name === own));
  const [shown, latest] = [within("teams", "tbody"), el("tbody", {}, ...rows)];
  // Drawing the same again would lose a screen reader's place.
  if (!shown.isEqualNode(latest)) shown.replaceWith(latest);
  byId("teams").hidden = !rows.length;
}

/** @param {Page} page */
export function startTable({ config, api, clock }) {
  const picker = createMonthPicker(String(config.firstDate), clock.today, loadMonth);
  const standings = createPagedList(
    byId("standings"),
    within("standings", "tbody"),
    PAGE,
    standingRow,
  );
  const results = createPagedList(byId("today"), within("today", "ul"), PAGE, resultItem);
  const find = /** @type {HTMLInputElement} */ (byId("find"));
  let shownMonth = "";

  /** @type {(topic: string, path: string) => Promise<any>} On an error, shows it and gives null. */
  async function fetchRows(topic, path) {
    try {
      const reply = await api.request(path, null, ({ rows }) => Array.isArray(rows));
      notice(topic, false);
      return reply;
    } catch (error) {
      if (hasCode(error, "day_off", "no_words")) return { rows: [], noDaily: true };
      // The curator has hidden the table.
      if (hasCode(error, "not_found")) location.replace(config.root);
      else notice(topic, explain(error), { href: location.pathname, label: say("Reload") });
      return null;
    }
  }

  async function loadMonth() {
    const month = picker.month();
    if (month !== shownMonth) {
      standings.show([]);
      showTeams([], []);
    }
    shownMonth = month;
    const table = await fetchRows("table", `table?month=${month}`);
    if (!table || month !== picker.month()) return;
    showTeams(table.teams, table.rows);
    standings.show(table.rows);
    find.hidden &&= table.rows.length <= PAGE;
    within("winners", "ul").replaceChildren(...table.winners.map(winnersItem));
    byId("winners").hidden = !table.winners.length;
  }

  async function loadToday() {
    const today = await fetchRows("today", "results");
    if (!today) return;
    const { rows, noDaily } = today;
    byId("today-note").textContent = noDaily ? say("No word today") : describeResults(rows);
    byId("today").style.setProperty("--length", rows[0]?.guesses[0].colors.length ?? 5);
    results.show(rows);
  }

  const load = () => Promise.all([loadMonth(), loadToday()]);
  find.oninput = () => {
    standings.search(find.value);
    results.search(find.value);
  };
  clock.onNewDay(() => {
    picker.list();
    void load();
  });
  // The clock refreshes whenever the reader comes back to the page.
  clock.onSameDay(load);
  void load().then(() => location.hash === "#today" && byId("today").scrollIntoView());
}
