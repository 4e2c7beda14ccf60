// A spelling list's page, in an open edition or a members' one.
import { fetchSet, memberSet } from "../members/modes/set.js";
import { startMemberPage } from "../members/page.js";
import { startOpenPage } from "../pages/open-page.js";
import { spellingList, startSpellingList } from "../spelling/list.js";
import { readConfig } from "../ui/config.js";

const config = readConfig();
if (config.members) {
  const mode = { ...spellingList, fetchPuzzle: fetchSet, notFound: memberSet.notFound };
  void startMemberPage(config, mode, (page) => {
    // This ends a replay if a word has not had its one attempt.
    memberSet.firstGame?.(page);
    startSpellingList(page);
  });
} else startSpellingList(startOpenPage(spellingList));
