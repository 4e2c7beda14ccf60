/** @import { Page } from "./page.js" */
import { challengeLink } from "../api/challenge-link.js";
import { explain } from "../api/client.js";
import { capital, fold, spells } from "../language/alphabet.js";
import { say, sayCount } from "../language/wording.js";
import { byId, mayTakeFocus } from "../ui/dom.js";
import { linkPanel } from "../ui/link-panel.js";

// As a phone or a word processor types them.
const MARKS = /[\s'‘’ʼ‐‑-]/g;

/** @param {Page} page */
export function startChallengeMaker({ config, api }) {
  const field = /** @type {HTMLInputElement} */ (byId("word"));
  const typed = () => field.value.trim();
  if (mayTakeFocus()) field.focus();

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
    const tiles = [...fold(word.replace(MARKS, ""))];
    if (tiles.length < shortest || tiles.length > longest) {
      return report(
        shortest === longest
          ? sayCount("Type a word of 1 letter.", "Type a word of {count} letters.", longest)
          : say("Type a word of {shortest} to {longest} letters.", { shortest, longest }),
      );
    }
    const odd = tiles.find((tile) => !spells(tile));
    if (odd)
      return report(say("{letter} is not one of this game's letters", { letter: capital(odd) }));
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
}
