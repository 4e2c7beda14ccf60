// Where a class's code leads: a button for each name, and a field if new names may be typed.
/** @import { SignInContext } from "./panel.js" */

import { withBearerToken } from "../../api/bearer-token.js";
import { connect, explain, hasCode } from "../../api/client.js";
import { bidiIsolate, say } from "../../language/wording.js";
import { randomId } from "../../storage/game-id.js";
import { button } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";
import { clearHash } from "../../ui/url-hash.js";
import { parseClassCode } from "../links.js";
import { nameSearch } from "../name-search.js";
import { hideAndReload, reloadWithToken, urlWithToken } from "../navigation.js";
import { codeForm } from "./code-form.js";
import { oneFieldForm, problemOf, showError, showPanel } from "./panel.js";

/** @typedef {{id: number, name: string, taken: boolean, you: boolean}} Name */
/** @typedef {{names: Name[], takesNames: boolean}} Offer */
/** @typedef {(who: {memberId: number} | {name: string}) => Promise<string | undefined>} Enter */

/** A longer list gets a field to search it. */
const MOST_TO_SCAN = 40;
const POLL_INTERVAL = 3000;

/**
 * @param {SignInContext} context
 * @param {string} code
 * @param {{keep: (key: null) => Promise<void>}} cookie It must not bring the last member back.
 */
export async function showClassNames({ root, session }, code, cookie) {
  const held = session.token();
  const api = connect(root, held ? withBearerToken(held) : undefined);
  // The same for every try on this page, so that a lost reply does not use the name up.
  const requestId = randomId();

  function showEnded() {
    clearHash();
    showPanel(say("That code has run out."), codeForm(root));
  }

  /** @type {Enter} */
  async function enter(who) {
    try {
      const body = { code, requestId, ...who };
      const { token, place } = await api.request("class/enter", body, (reply) => !!reply.token);
      session.setToken(token);
      if (token !== held) await cookie.keep(null);
      clearHash();
      if (place) location.replace(urlWithToken(session, root + place));
      else reloadWithToken(session);
    } catch (error) {
      if (hasCode(error, "wrong_code")) return void showEnded();
      return problemOf(error);
    }
  }

  /** @type {((offer: Offer) => boolean) | undefined} */
  let update;

  /** The teacher may free a name, or let names be typed, while a child waits on this page. */
  async function refresh() {
    try {
      if (!update || !document.hidden) {
        const offer = await api.request("class/names", { code }, (reply) => !!reply.names);
        if (!update?.(offer)) update = showOffer(offer, enter);
      }
    } catch (error) {
      if (hasCode(error, "wrong_code")) return showEnded();
      if (!update) return showError(explain(error), hideAndReload);
    }
    if (parseClassCode(location.hash)) setTimeout(refresh, POLL_INTERVAL);
  }

  await refresh();
}

/** @param {Name} pupil */
const isFree = ({ taken, you }) => you || !taken;

/**
 * @param {Offer} shown
 * @param {Enter} enter
 * @returns {(offer: Offer) => boolean} Marks the taken names. False if it must all be shown anew.
 */
function showOffer({ names, takesNames }, enter) {
  // Those who have just typed their names are of no use to the next child.
  const listed = takesNames ? names.filter(isFree) : names;
  const { nodes, buttons } = nameButtons(listed, enter);
  const parts = { id: "own-name", label: say("Your first name"), action: say("Continue") };
  showPanel(
    listed.length ? say("Tap your name") : say("What is your name?"),
    ...(listed.length ? nodes : []),
    takesNames && oneFieldForm(parts, (name) => enter({ name })),
    !takesNames && el("p", { class: "aside" }, say("Not here, or taken? Tell your teacher.")),
  );
  return (offer) => {
    const free = new Set(offer.names.filter(isFree).map(({ id }) => id));
    for (const [id, choice] of buttons) choice.disabled = !free.has(id);
    return offer.takesNames === takesNames && [...free].every((id) => buttons.has(id));
  };
}

/**
 * @param {Name[]} names
 * @param {Enter} enter
 */
function nameButtons(names, enter) {
  /** @type {Map<number, HTMLButtonElement>} */
  const buttons = new Map();
  const problem = el("p", { class: "problem", role: "alert" });
  let isSent = false;

  /** @param {Name} pupil */
  async function tap({ id }) {
    if (isSent) return;
    isSent = true;
    problem.textContent = "";
    const refusal = await enter({ memberId: id });
    if (!refusal) return;
    isSent = false;
    problem.textContent = refusal;
    problem.scrollIntoView({ block: "nearest" });
  }

  const items = names.map((pupil) => {
    const choice = button(bidiIsolate(pupil.name), () => tap(pupil));
    choice.disabled = !isFree(pupil);
    buttons.set(pupil.id, choice);
    return el("li", {}, choice);
  });
  const list = el("ul", { class: "class-names", translate: "no" }, ...items);
  return { nodes: [names.length > MOST_TO_SCAN && searchField(items), problem, list], buttons };
}

/** @param {HTMLElement[]} items */
function searchField(items) {
  const field = el("input", { type: "search", class: "field", autocomplete: "off" });
  field.oninput = () => {
    const matches = nameSearch(field.value);
    for (const item of items) item.hidden = !matches(`${item.textContent}`);
  };
  return el("label", { class: "stack tight" }, say("Your name"), field);
}
