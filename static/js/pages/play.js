// The page with a board: the daily, a day of the archive, practice or a challenge.
import { createPlayArea } from "../play/area.js";
import { startGuessing } from "../play/guessing.js";
import { tellParent } from "../play/parent.js";
import { byId, mayTakeFocus, showModal } from "../ui/dom.js";
import { startPage } from "./page.js";

const page = startPage();
const { store } = page;
const area = createPlayArea(page, (word, signal) => submit(word, signal));
page.gameKey = () => area.ref().key;
/** @type {ReturnType<typeof startGuessing>} */
const submit = startGuessing(page, area);
tellParent(page, area);

const rules = byId("rules");
// The close event comes late, and a quick reload would lose it.
rules.onsubmit = rules.onclose = () => {
  if (!store.state().settings.rulesSeen) store.set({ rulesSeen: true });
};
if (!store.state().settings.rulesSeen) {
  if (mayTakeFocus()) byId("board").focus();
  showModal(rules);
}
