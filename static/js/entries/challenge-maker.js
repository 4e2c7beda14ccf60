import { startChallengeMaker } from "../pages/challenge-maker.js";
import { startOpenPage } from "../pages/open-page.js";

startChallengeMaker(startOpenPage());
