// What someone who cannot play yet is shown: pasting a link, joining, or waiting for approval.
/** @import { Session } from "../session.js" */
import { ApiError, connect, explain, hasCode } from "../../api/client.js";
import { bidiIsolate, say } from "../../language/wording.js";
import { button } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";
import { fetchMe, withBearerToken } from "../api.js";
import { greeting } from "../greeting.js";
import { parsePastedLink } from "../links.js";
import { hideAndReload, reloadWithToken } from "../navigation.js";
import { signOutButton } from "../sign-out.js";
import { oneFieldForm, showPanel } from "./panel.js";

/** @typedef {{root: string, session: Session}} SignInContext */

// A whole school may be waiting behind one address, which has a rate limit.
const POLL_INTERVAL = 10_000;
const INVALID_LINK = say("It may have been replaced by a new one, or cut short on its way to you.");

/**
 * The name of a token's member, approved or not, or null if the token is invalid.
 * @type {(root: string, token: string | null) => Promise<string | null>}
 */
async function nameForToken(root, token) {
  if (!token) return null;
  try {
    return (await fetchMe(connect(root, withBearerToken(token)))).name;
  } catch (error) {
    if (hasCode(error, "members_only")) return null;
    if (hasCode(error, "awaiting_approval")) return /** @type {ApiError} */ (error).details.name;
    throw error;
  }
}

/**
 * Lets the signed-in member continue, after their browser has opened a link that is not theirs.
 * @param {SignInContext} context
 */
function continueButton({ root, session }) {
  const place = el("div", { class: "stack" });
  nameForToken(root, session.token()).then((name) => {
    if (!name) return;
    place.append(
      button(say("Carry on as {name}", { name: bidiIsolate(name) }), () =>
        reloadWithToken(session),
      ),
    );
  }, explain);
  return place;
}

/** @type {(context: SignInContext, text: string) => Promise<string | undefined>} */
async function signInWithPasted({ root, session }, text) {
  const { token, code, isOtherEdition } = parsePastedLink(text, root);
  if (token === undefined && code === undefined) {
    return say(
      "That is not a personal link. Copy the whole of it, including the part after the #.",
    );
  }
  if (isOtherEdition) return say("That link is for another game.");
  if (token === undefined) {
    history.replaceState(null, "", `#join=${code}`);
    return void hideAndReload();
  }
  try {
    if (!(await nameForToken(root, token)))
      return `${say("That link does not work.")} ${INVALID_LINK}`;
  } catch (error) {
    return explain(error);
  }
  session.setToken(token);
  reloadWithToken(session);
}

/**
 * @param {SignInContext} context
 * @param {string | null} contact
 * @param {"none" | "opened" | "stored"} invalidToken Where a token that failed came from.
 */
export function showSignInForm(context, contact, invalidToken) {
  const hasNoToken = invalidToken === "none";
  const parts = { id: "own-link", label: say("Paste your link"), action: say("Open") };
  showPanel(
    hasNoToken ? say("This game is for its members") : say("Your link does not work"),
    el(
      "p",
      {},
      hasNoToken ? say("Each member has a personal link. Open yours to play.") : INVALID_LINK,
    ),
    el(
      "p",
      { class: "contact" },
      // Translators: {contact} is as the organiser wrote it, such as "Ms Lee in room 4".
      contact
        ? say("For a link, ask: {contact}", { contact })
        : say("Ask the organiser for a link."),
    ),
    oneFieldForm(parts, (text) => signInWithPasted(context, text)),
    invalidToken === "opened" && continueButton(context),
    invalidToken === "stored" && signOutButton(context.session, "button"),
  );
}

/** @type {(context: SignInContext, code: string) => void} */
export function showJoinForm(context, code) {
  const { root, session } = context;

  /** @param {string} name */
  async function join(name) {
    if (!name.trim()) return say("Type your name.");
    try {
      const { token } = await connect(root).request("join", { code, name }, (r) => !!r.token);
      session.signOut();
      session.setToken(token);
      reloadWithToken(session);
    } catch (error) {
      const hasOwnMessage = hasCode(error, "invalid_name", "joining_closed", "name_taken", "full");
      return hasOwnMessage && error instanceof ApiError ? error.details.message : explain(error);
    }
  }

  showPanel(
    say("Join this game"),
    continueButton(context),
    el("p", {}, say("The organiser will see your name and your games. Other members may too.")),
    oneFieldForm({ id: "own-name", label: say("Your name"), action: say("Ask to join") }, join),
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
    signOutButton(session, "button"),
  );
}
