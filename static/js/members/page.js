// Starts any page of a members' edition. Nothing is shown until the server has checked the token.
/** @import { Page } from "../pages/page.js" */
/** @import { Config } from "../rules/types.js" */
/** @import { MemberMode } from "./modes/member.js" */
/** @import { Me } from "./record.js" */
/** @import { Session } from "./session.js" */

import { withBearerToken } from "../api/bearer-token.js";
import { connect, explain, hasCode } from "../api/client.js";
import { say } from "../language/wording.js";
import { startPage } from "../pages/page.js";
import { openKeyCookie } from "../storage/key-cookie.js";
import { storageKeys } from "../ui/config.js";
import { byId } from "../ui/dom.js";
import { clearHash } from "../ui/url-hash.js";
import { fetchMe } from "./api.js";
import { greeting } from "./greeting.js";
import { showOwnLink } from "./link-dialog.js";
import { isDayPass, parseClassCode, parseLink } from "./links.js";
import { asMember } from "./modes/member.js";
import { reloadWithToken, urlWithToken, watchSession } from "./navigation.js";
import { pathForOwnDay, withOwnDay } from "./own-day.js";
import { offerRace } from "./race-offer.js";
import { openSession } from "./session.js";
import { showClassNames } from "./sign-in/class-names.js";
import { showAwaitingApproval, showJoining } from "./sign-in/joining.js";
import { showSignInForm } from "./sign-in/link-form.js";
import { showError, showNotFound } from "./sign-in/panel.js";
import { signOutButton } from "./sign-out.js";

/**
 * @param {Config} config
 * @param {MemberMode} mode
 * @param {(page: Page) => void} start Runs the page, once a member is signed in.
 */
export async function startMemberPage(config, mode, start) {
  const { root } = config;
  const session = openSession(`wordle-member:${root}`, storageKeys().key);
  const storedToken = session.token();
  const link = parseLink(location.hash);
  if (link.token !== undefined) {
    clearHash();
    // Even one that does not work: on a shared device, the last member must not stay signed in.
    session.setToken(link.token);
  }
  const cookie = openKeyCookie("member", config, connect(root));
  if (session.token() === null && config.hasKey) session.setToken((await cookie.recall()) ?? null);
  watchSession(session, root);
  const classCode = parseClassCode(location.hash);
  if (classCode !== undefined) return showClassNames({ root, session }, classCode, cookie);
  if (link.code !== undefined) return showJoining({ root, session }, link.code);

  /** @param {any} error */
  function showRefusal(error) {
    if (hasCode(error, "members_only")) {
      void cookie.keep(null);
      showSignInForm({ root, session }, error.details, config.forPupils);
    } else if (hasCode(error, "awaiting_approval")) {
      if (session.token() !== storedToken) session.clearGames();
      showAwaitingApproval({ root, session }, error.details.name);
    } else showError(explain(error), () => reloadWithToken(session));
  }

  const token = session.token();
  const api = connect(root, token ? withBearerToken(token) : undefined);
  const path = location.pathname.slice(root.length);
  const [me, fetched] = await Promise.allSettled([
    fetchMe(api),
    mode.fetchPuzzle?.(config, api, path.slice(path.indexOf("/") + 1)),
  ]);
  if (me.status === "rejected") return showRefusal(me.reason);
  void cookie.keep(isDayPass(token) ? null : token);
  if (fetched.status === "rejected") {
    if (hasCode(fetched.reason, "race_on")) {
      return location.replace(urlWithToken(session, `${root}race`));
    }
    if (hasCode(fetched.reason, "challenges_off")) {
      const text = say("Challenges are off in this game.");
      return showNotFound({ heading: say("No challenges here"), text }, root);
    }
    const notFound = hasCode(fetched.reason, "not_found") && mode.notFound;
    return notFound ? showNotFound(notFound, root) : showRefusal(fetched.reason);
  }
  const { redirect = pathForOwnDay(config, me.value, path), ...found } = fetched.value ?? {};
  if (redirect) location.replace(urlWithToken(session, root + redirect));
  else start(showSignedIn({ ...withOwnDay(config, me.value), ...found }, mode, session, me.value));
}

/** @type {(config: Config, mode: MemberMode, session: Session, me: Me) => Page} */
function showSignedIn(config, mode, session, me) {
  const memberMode = asMember(mode, config, session, me);
  byId("door").remove();
  delete document.documentElement.dataset.door;
  byId("hello").textContent = greeting(me.name);
  byId("greeting").append(signOutButton(session, "not-you"));
  byId("greeting").hidden = false;
  const page = startPage(config, memberMode);
  if (config.page !== "race") offerRace(page, config.root);
  byId("open-membership").hidden = isDayPass(session.token());
  byId("open-membership").onclick = () => {
    /** @type {HTMLDialogElement} */ (byId("menu")).close();
    showOwnLink(page, session);
  };
  return page;
}
