import { startMemberPage } from "../members/page.js";
import { startRacing } from "../races/racing.js";
import { readConfig } from "../ui/config.js";

void startMemberPage(readConfig(), {}, startRacing);
