// Every page of a members' edition.
/** @import { MemberMode } from "../members/modes/member.js" */
/** @import { Page } from "../pages/page.js" */
import { MOVED_ON } from "../members/api.js";
import { memberArchive, memberDaily } from "../members/modes/daily.js";
import { memberLink } from "../members/modes/link.js";
import { memberSet } from "../members/modes/set.js";
import { startMemberPage } from "../members/page.js";
import { startTable } from "../members/table/index.js";
import practice from "../modes/practice.js";
import { startArchive } from "../pages/archive/index.js";
import { startChallengeMaker } from "../pages/challenge-maker.js";
import { startNoDaily } from "../pages/no-daily.js";
import { reportLostMoves } from "../play/lost-moves.js";
import { startPlaying } from "../play/start.js";
import { readConfig } from "../ui/config.js";

/** @type {Record<string, MemberMode>} By `config.page`. */
const MODES = {
  home: memberDaily,
  day: memberArchive,
  practice,
  challenge: memberLink,
  set: memberSet,
};

/** @type {Record<string, (page: Page) => void>} Those without a board, by `config.screen`. */
const OTHER_PAGES = {
  table: startTable,
  archive: startArchive,
  "no-daily": startNoDaily,
  "challenge-maker": startChallengeMaker,
};

/** @param {Page} page */
function startBoard(page) {
  startPlaying(page);
  reportLostMoves(page, MOVED_ON);
}

const config = readConfig();
const otherPage = OTHER_PAGES[String(config.screen)];
if (otherPage) void startMemberPage(config, {}, otherPage);
else void startMemberPage(config, MODES[String(config.page)], startBoard);
