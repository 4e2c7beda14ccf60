// The open lists on the home page. It is fetched only where there are some.
/** @import { Page } from "../pages/page.js" */
/** @import { Homework, OpenList } from "./progress.js" */
import { formatDate, say } from "../language/wording.js";
import { byId, el } from "../ui/dom.js";
import { homework } from "./progress.js";

/** @type {(list: Homework, today: string) => string} */
function describeDue({ due, isFinished, isLate }, today) {
  if (isFinished) return say("Finished!");
  if (!due) return "";
  if (due === today) return say("Due today");
  const day = formatDate(due, { weekday: "short", day: "numeric", month: "short" });
  // Translators: Of homework. {day} is such as "Fri 8 Jan".
  return isLate ? say("Was due {day}", { day }) : say("Due {day}", { day });
}

/** @type {(page: Page, list: Homework) => HTMLElement} */
function card({ config, clock }, list) {
  const { id, title, spelling, done, isFinished } = list;
  const total = list.wordIds.length;
  // A members' page cannot tell the kind of list before it has signed in.
  const href = `${config.root}set/${id}${spelling && config.members ? "?spelling" : ""}`;
  return el(
    "li",
    { "data-list": id },
    el(
      "a",
      { href, class: isFinished && "finished" },
      el("b", { dir: "auto" }, title),
      // Translators: How many words of a list a pupil has done.
      el("span", { class: "count" }, say("{done} of {total}", { done, total })),
      el("span", { class: "due" }, describeDue(list, clock.today())),
      el("progress", { value: done, max: total, "aria-hidden": true }),
    ),
  );
}

/** @param {Page} page */
export function showOpenLists(page) {
  const { api, store, clock } = page;
  const node = byId("lists");
  /** @type {OpenList[]} */
  let lists = [];
  let drawn = "";

  function draw() {
    const shown = homework(store.state(), lists, clock.today());
    // Drawing it again would take the focus off a link.
    if (drawn === JSON.stringify(shown)) return;
    drawn = JSON.stringify(shown);
    node.hidden = !shown.length;
    node.replaceChildren(el("ul", {}, ...shown.map((list) => card(page, list))));
  }

  async function refresh() {
    if (document.hidden && drawn) return;
    const isValid = (/** @type {any} */ reply) => Array.isArray(reply.lists);
    // Failing this, what is shown stays until the next try.
    ({ lists } = await api.request("sets", null, isValid).catch(() => ({ lists })));
    draw();
  }

  void refresh().then(() => store.subscribe(draw));
  document.addEventListener("visibilitychange", refresh);
  addEventListener("online", refresh);
}
