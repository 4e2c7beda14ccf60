// The ways in for someone who cannot play yet: pasting a link, joining, and waiting to be let in.
/** @import { Pass } from "./pass.js" */
import { say } from "../core/wording.js";
import { ApiError, connect, explain, hasCode } from "../session/api.js";
import { button } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { askFor, isolated, showDoor } from "./door.js";
import { readPasted } from "./links.js";
import { askWho, bearing } from "./member-api.js";
import { notYou } from "./own-link.js";
import { reopen, startOver } from "./travel.js";

/** @typedef {{root: string, pass: Pass}} Here */

// A whole school may be waiting behind one address, which has a rate limit.
const ASK_AGAIN = 10_000;
const DEAD_LINK = say("It may have been replaced by a new one, or cut short on its way to you.");

/**
 * The name of a token's holder, let in or not, or null if it has none.
 * @type {(root: string, token: string | null) => Promise<string | null>}
 */
async function holderOf(root, token) {
  if (!token) return null;
  try {
    return (await askWho(connect(root, bearing(token)))).name;
  } catch (error) {
    if (hasCode(error, "members_only")) return null;
    if (hasCode(error, "awaiting_approval")) return /** @type {ApiError} */ (error).details.name;
    throw error;
  }
}

/**
 * A way back for the member whose browser this is, when it has opened a link that is not theirs.
 * @param {Here} here
 */
function carryOn({ root, pass }) {
  const place = el("div", { class: "stack" });
  holderOf(root, pass.token()).then((name) => {
    if (!name) return;
    place.append(button(say("Carry on as {name}", { name: isolated(name) }), () => reopen(pass)));
  }, explain);
  return place;
}

/** @type {(here: Here, text: string) => Promise<string | undefined>} */
async function takePasted({ root, pass }, text) {
  const { token, code, isElsewhere } = readPasted(text, root);
  if (token === undefined && code === undefined) {
    return say(
      "That is not a personal link. Copy the whole of it, including the part after the #.",
    );
  }
  if (isElsewhere) return say("That link is for another game.");
  if (token === undefined) {
    history.replaceState(null, "", `#join=${code}`);
    return void startOver();
  }
  try {
    if (!(await holderOf(root, token))) return `${say("That link does not work.")} ${DEAD_LINK}`;
  } catch (error) {
    return explain(error);
  }
  pass.hold(token);
  reopen(pass);
}

/**
 * @param {Here} here
 * @param {string | null} contact
 * @param {"none" | "opened" | "kept"} deadLink The one just opened, or the one that was stored.
 */
export function turnAway(here, contact, deadLink) {
  const isStranger = deadLink === "none";
  const parts = { id: "own-link", label: say("Paste your link"), action: say("Open") };
  showDoor(
    isStranger ? say("This game is for its members") : say("Your link does not work"),
    el(
      "p",
      {},
      isStranger ? say("Each member has a personal link. Open yours to play.") : DEAD_LINK,
    ),
    el(
      "p",
      { class: "contact" },
      // Translators: {contact} is as the organiser wrote it, such as "Ms Lee in room 4".
      contact
        ? say("For a link, ask: {contact}", { contact })
        : say("Ask the organiser for a link."),
    ),
    askFor(parts, (text) => takePasted(here, text)),
    deadLink === "opened" && carryOn(here),
    deadLink === "kept" && notYou(here.pass, "button"),
  );
}

/** @type {(here: Here, code: string) => void} */
export function offerJoining(here, code) {
  const { root, pass } = here;

  /** @param {string} name */
  async function join(name) {
    if (!name.trim()) return say("Type your name.");
    try {
      const { token } = await connect(root).request("join", { code, name }, (r) => !!r.token);
      pass.forget();
      pass.hold(token);
      reopen(pass);
    } catch (error) {
      const isWorded = hasCode(error, "invalid_name", "joining_closed", "name_taken", "full");
      return isWorded && error instanceof ApiError ? error.details.message : explain(error);
    }
  }

  showDoor(
    say("Join this game"),
    carryOn(here),
    el("p", {}, say("The organiser will see your name and your games. Other members may too.")),
    askFor({ id: "own-name", label: say("Your name"), action: say("Ask to join") }, join),
  );
}

/** @type {(here: Here, name: string) => void} */
export function awaitApproval({ root, pass }, name) {
  const api = connect(root, bearing(String(pass.token())));

  async function ask() {
    if (document.hidden) return;
    const error = await askWho(api).then(
      () => null,
      (refusal) => refusal,
    );
    if (!error || hasCode(error, "members_only")) reopen(pass);
  }

  setInterval(ask, ASK_AGAIN);
  addEventListener("focus", ask);
  showDoor(
    say("Hello, {name}", { name: isolated(name) }),
    el("p", { class: "contact" }, say("You can play as soon as the organiser has let you in.")),
    el(
      "p",
      {},
      pass.isKept()
        ? say("The game will open here by itself. You can also come back later, in this browser.")
        : say("Keep this page open, since this browser cannot remember you."),
    ),
    notYou(pass, "button"),
  );
}
