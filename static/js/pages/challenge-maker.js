import { startChallengeMaker } from "../screens/challenge-maker.js";
import { startPage } from "./page.js";

startChallengeMaker(startPage());
