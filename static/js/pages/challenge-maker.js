import { say } from "../core/wording.js";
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
  const [shortest, longest] = [Number(field.dataset.shortest), Number(field.dataset.longest)];
  const isInAlphabet = [...word].every((letter) => config.alphabet.includes(letter));
  if (!isInAlphabet || word.length < shortest || word.length > longest) {
    return report(
      say("Type a word of {shortest} to {longest} letters, A to Z.", { shortest, longest }),
    );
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
