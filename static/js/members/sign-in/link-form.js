// What someone with no working link is shown: why, whom to ask, and fields for a code or a link.
/** @import { SignInContext } from "./panel.js" */
import { explain } from "../../api/client.js";
import { say } from "../../language/wording.js";
import { el } from "../../ui/dom.js";
import { holderOf } from "../api.js";
import { isDayPass, parsePastedLink } from "../links.js";
import { hideAndReload, reloadWithToken } from "../navigation.js";
import { signOutButton } from "../sign-out.js";
import { codeForm, whereCodesAre } from "./code-form.js";
import { oneFieldForm, showPanel } from "./panel.js";

const INVALID_LINK = say("It may have been replaced by a new one, or cut short on its way to you.");

/** @type {Record<string, [string, string]>} A heading and a sentence, by the API's `reason`. */
const REVOKED = {
  turned_away: [
    say("You were not let in"),
    say("The organiser has declined your request to join."),
  ],
  removed: [
    say("You are no longer a member"),
    say("The organiser has removed you from this game."),
  ],
};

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
    if (!(await holderOf(root, token))) return `${say("That link does not work.")} ${INVALID_LINK}`;
  } catch (error) {
    return explain(error);
  }
  session.setToken(token);
  reloadWithToken(session);
}

/**
 * @param {SignInContext} context
 * @param {{contact: string | null, reason: string | null}} refusal
 * @param {boolean} [forPupils]
 */
export function showSignInForm(context, { contact, reason }, forPupils) {
  if (isDayPass(context.session.token())) {
    // The next child to pick up the tablet must find nothing of this one.
    context.session.signOut();
  }
  const hasToken = context.session.token() !== null;
  const [heading, text] = hasToken
    ? (REVOKED[String(reason)] ?? [say("Your link does not work"), INVALID_LINK])
    : [
        say("This game is for its members"),
        say("Each member has a personal link. Open yours to play."),
      ];
  const parts = { id: "own-link", label: say("Paste your link"), action: say("Open") };
  // A class's tablets show this every morning, once yesterday's passes have ended.
  const isForClass = forPupils && !hasToken;
  const whomToAsk = contact
    ? // Translators: {contact} is as the organiser wrote it, such as "Ms Lee in room 4".
      say("For a link, ask: {contact}", { contact })
    : !isForClass && say("Ask the organiser for a link.");
  showPanel(
    isForClass ? say("Ask your teacher for a code or a link") : heading,
    !isForClass && el("p", {}, text),
    whomToAsk && el("p", { class: "contact" }, whomToAsk),
    codeForm(context.root),
    el("p", { class: "aside" }, whereCodesAre()),
    oneFieldForm(parts, (text) => signInWithPasted(context, text)),
    hasToken && signOutButton(context.session, "button"),
  );
}
