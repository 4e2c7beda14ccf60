// Where a class's code leads: a button for each name, and a field if new names may be typed.
/** @import { SignInContext } from "./panel.js" */

import { withBearerToken } from "../../api/bearer-token.js";
import { ApiError, connect, explain, hasCode } from "../../api/client.js";
import { bidiIsolate, say } from "../../language/wording.js";
import { button } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";
import { clearHash } from "../../ui/url-hash.js";
import { hideAndReload, reloadWithToken, urlWithToken } from "../navigation.js";
import { codeForm } from "./code-form.js";
import { oneFieldForm, showError, showPanel } from "./panel.js";

/** @typedef {{id: number, name: string, taken: boolean, you: boolean}} Name */
/** @typedef {(who: {memberId: number} | {name: string}) => Promise<string | undefined>} Enter */

/** A longer list gets a field to search it. */
const MOST_TO_SCAN = 40;

/**
 * @param {SignInContext} context
 * @param {string} code
 * @param {{keep: (key: null) => Promise<void>}} cookie It must not bring the last member back.
 */
export async function showClassNames({ root, session }, code, cookie) {
  const held = session.token();
  const api = connect(root, held ? withBearerToken(held) : undefined);
  // The same for every try on this page, so that a lost reply does not use the name up.
  const requestId = [...crypto.getRandomValues(new Uint32Array(4))]
    .map((part) => part.toString(16).padStart(8, "0"))
    .join("");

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
      const isRefusal = hasCode(error, "invalid_name", "name_taken", "full");
      return isRefusal && error instanceof ApiError ? error.details.message : explain(error);
    }
  }

  try {
    /** @type {{names: Name[], takesNames: boolean}} */
    const { names, takesNames } = await api.request("class/names", { code }, (r) => !!r.names);
    // Those who have just typed their names are of no use to the next child.
    const listed = takesNames ? names.filter(({ taken, you }) => you || !taken) : names;
    const parts = { id: "own-name", label: say("Your first name"), action: say("Continue") };
    showPanel(
      listed.length ? say("Tap your name") : say("What is your name?"),
      ...nameButtons(listed, enter),
      takesNames && oneFieldForm(parts, (name) => enter({ name })),
      !takesNames && el("p", { class: "aside" }, say("Not here, or taken? Tell your teacher.")),
    );
  } catch (error) {
    if (hasCode(error, "wrong_code")) showEnded();
    else showError(explain(error), hideAndReload);
  }
}

/** @type {(names: Name[], enter: Enter) => HTMLElement[]} */
function nameButtons(names, enter) {
  if (!names.length) return [];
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
    choice.disabled = pupil.taken && !pupil.you;
    return el("li", {}, choice);
  });
  const list = el("ul", { class: "class-names", translate: "no" }, ...items);
  return names.length > MOST_TO_SCAN ? [searchField(items), problem, list] : [problem, list];
}

/** @param {HTMLElement[]} items */
function searchField(items) {
  /** @param {string} text */
  const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();
  const field = el("input", { type: "search", class: "field", autocomplete: "off" });
  field.oninput = () => {
    for (const item of items)
      item.hidden = !plain(`${item.textContent}`).includes(plain(field.value));
  };
  return el("label", { class: "stack tight" }, say("Your name"), field);
}
