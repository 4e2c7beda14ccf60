// Every page of a members' edition. It finds out who has come before it shows anything.
import { admit } from "../member/admitting.js";
import { fetchContents } from "../member/contents.js";
import { showMissing, showTrouble } from "../member/door.js";
import { awaitApproval, offerJoining, turnAway } from "../member/entering.js";
import { readLink } from "../member/links.js";
import { askWho, bearing } from "../member/member-api.js";
import { openPass } from "../member/pass.js";
import { addressFor, followPass, reopen } from "../member/travel.js";
import { connect, explain, hasCode } from "../session/api.js";
import { clearHash } from "../ui/address-bar.js";
import { readConfig } from "./page.js";

const config = readConfig();
const { root } = config;
const pass = openPass(`wordle-member:${root}`, String(document.documentElement.dataset.storageKey));
const here = { root, pass };
const { token: opened, code } = readLink(location.hash);
const before = pass.token();

/** @param {any} error */
function refuse(error) {
  if (hasCode(error, "members_only")) {
    // A stale link must not cost this browser the good one that it had.
    if (opened !== undefined) pass.hold(before);
    const held = before ? "kept" : "none";
    turnAway(here, error.details.contact, (opened ?? before) === before ? held : "opened");
  } else if (hasCode(error, "awaiting_approval")) {
    if (pass.token() !== before) pass.dropGames();
    awaitApproval(here, error.details.name);
  } else showTrouble(explain(error), () => reopen(pass));
}

async function enter() {
  const token = pass.token();
  const api = connect(root, token ? bearing(token) : undefined);
  const path = location.pathname.slice(root.length);
  const [me, contents] = await Promise.allSettled([askWho(api), fetchContents(config, api, path)]);
  if (me.status === "rejected") return refuse(me.reason);
  if (contents.status === "rejected") {
    const isLink = config.page === "challenge" || config.page === "set";
    const isMissing = isLink && hasCode(contents.reason, "not_found");
    return isMissing ? showMissing(!!config.set, root) : refuse(contents.reason);
  }
  const { movedTo, ...found } = contents.value;
  if (movedTo) location.replace(addressFor(pass, root + movedTo));
  else if (found.set?.puzzles.length === 0) showMissing(true, root);
  else admit({ ...config, ...found }, pass, me.value);
}

if (opened !== undefined) {
  clearHash();
  pass.hold(opened);
}
followPass(pass, root);
if (code === undefined) void enter();
else offerJoining(here, code);
