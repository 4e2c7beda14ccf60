import { challengeLink } from "../dialogs/challenge-dialog.js";
import { explain } from "../session/api.js";
import { byId } from "../ui/dom.js";
import { linkPanel } from "../ui/link-panel.js";
import { startPage } from "./page.js";

const { config, api } = startPage();
const field = /** @type {HTMLInputElement} */ (byId("word"));
const typed = () => field.value.trim().toLowerCase();

/** @param {string} problem */
function report(problem) {
  byId("problem").textContent = problem;
  field.setAttribute("aria-invalid", String(!!problem));
  byId("made").replaceChildren();
}

field.oninput = () => report("");
byId("maker").onsubmit = async (event) => {
  event.preventDefault();
  const word = typed();
  const { shortest, longest } = field.dataset;
  if (!new RegExp(`^[a-z]{${shortest},${longest}}$`).test(word)) {
    return report(`Type a word of ${shortest} to ${longest} letters, A to Z.`);
  }
  report("");
  try {
    const link = await challengeLink(config, api, word);
    // A link to a word that has since been changed would mislead.
    if (word !== typed()) return;
    byId("made").replaceChildren(linkPanel(link));
    byId("made").querySelector("input")?.focus();
  } catch (error) {
    report(explain(error));
  }
};
byId("make").removeAttribute("disabled");
