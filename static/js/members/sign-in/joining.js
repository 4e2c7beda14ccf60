// Asking to join, and waiting for the organiser's answer.
/** @import { SignInContext } from "./panel.js" */

import { withBearerToken } from "../../api/bearer-token.js";
import { ApiError, connect, explain, hasCode } from "../../api/client.js";
import { bidiIsolate, say } from "../../language/wording.js";
import { openJoinRequest } from "../../storage/join-request.js";
import { readConfig } from "../../ui/config.js";
import { button } from "../../ui/controls.js";
import { showConfirmation } from "../../ui/dialog.js";
import { byId, el } from "../../ui/dom.js";
import { fetchMe, holderOf } from "../api.js";
import { greeting } from "../greeting.js";
import { hideAndReload, reloadWithToken } from "../navigation.js";
import { signOutButton } from "../sign-out.js";
import { codeForm, whereCodesAre } from "./code-form.js";
import { oneFieldForm, problemOf, showError, showPanel } from "./panel.js";
import { createTeamPicker } from "./team-picker.js";

// A whole school may be waiting behind one address, which has a rate limit.
const POLL_INTERVAL = 10_000;

/**
 * The page of a joining link. A device holds one token, so whoever has it must leave first.
 * @type {(context: SignInContext, code: string) => Promise<void>}
 */
export async function showJoining(context, code) {
  const { root, session } = context;
  try {
    const holder = await holderOf(root, session.token());
    if (holder?.isWaiting) return showAwaitingApproval(context, holder.name);
    if (holder) return showSignedInAlready(context, holder.name);
    const { teams = [] } = await connect(root).request("join/check", { code }, () => true);
    showJoinForm(context, code, teams);
  } catch (error) {
    if (!hasCode(error, "joining_closed")) return showError(explain(error), hideAndReload);
    const advice = el("p", { class: "contact" }, say("Ask the organiser for a link."));
    showPanel(say("Join this game"), el("p", {}, problemOf(error)), advice);
  }
}

/** @type {(context: SignInContext, name: string) => void} */
const showSignedInAlready = ({ session }, name) =>
  showPanel(
    greeting(name),
    button(
      say("Carry on as {name}", { name: bidiIsolate(name) }),
      () => reloadWithToken(session),
      "button primary",
    ),
    signOutButton(session, "button"),
  );

/** @type {(context: SignInContext, code: string, teams: string[]) => void} */
function showJoinForm({ root, session }, code, teams) {
  const picker = createTeamPicker(teams, "own-name-problem", readConfig().forPupils);
  const request = openJoinRequest(`wordle-join:${root}`);
  const ifYours = el(
    "div",
    { class: "stack tight" },
    el("h3", {}, say("Is that name yours?")),
    el("p", {}, whereCodesAre()),
    codeForm(root),
  );

  /** @param {string} name */
  async function join(name) {
    if (!name.trim()) return say("Type your name.");
    try {
      const body = { code, name, team: picker.chosen(), requestId: request.id };
      const { token } = await connect(root).request("join", body, (reply) => !!reply.token);
      session.signOut();
      session.setToken(token);
      request.close();
      reloadWithToken(session);
    } catch (error) {
      if (error instanceof ApiError && hasCode(error, "no_team")) {
        return picker.askAgain(error.details.teams ?? []);
      }
      if (hasCode(error, "name_taken")) byId("door").append(ifYours);
      return problemOf(error);
    }
  }

  showPanel(
    say("Join this game"),
    el("p", {}, say("The organiser will see your name and your games. Other members may too.")),
    oneFieldForm(
      { id: "own-name", label: say("Your name"), action: say("Ask to join"), more: picker.node },
      join,
    ),
  );
}

/** @type {(context: SignInContext, name: string) => void} */
export function showAwaitingApproval({ root, session }, name) {
  const api = connect(root, withBearerToken(String(session.token())));

  async function poll() {
    if (document.hidden) return;
    const error = await fetchMe(api).then(
      () => null,
      (refusal) => refusal,
    );
    if (!error || hasCode(error, "members_only")) reloadWithToken(session);
  }

  /** Otherwise the organiser would approve a request whose token no device has. */
  async function withdraw() {
    try {
      await api.request("join/withdraw", {}, () => true);
    } catch (error) {
      return showError(explain(error), () => reloadWithToken(session));
    }
    session.signOut();
    hideAndReload();
  }

  const confirmWithdrawal = () =>
    showConfirmation("not-you", {
      question: say("Withdraw this request?"),
      consequence: say("A device holds one request at a time. {name} would have to ask again.", {
        name: bidiIsolate(name),
      }),
      no: say("Cancel"),
      // Translators: A button: take back a request to join.
      yes: say("Withdraw"),
      act: withdraw,
    });

  setInterval(poll, POLL_INTERVAL);
  addEventListener("focus", poll);
  showPanel(
    greeting(name),
    el("p", { class: "contact" }, say("You can play as soon as the organiser has let you in.")),
    el(
      "p",
      {},
      session.isStored()
        ? say("The game will open here by itself. You can also come back later, in this browser.")
        : say("Keep this page open, since this browser cannot remember you."),
    ),
    button(say("Not you?"), confirmWithdrawal),
  );
}
