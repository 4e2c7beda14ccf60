// The page with a board: the daily, a day of the archive, practice or a challenge.
import { startPlaying } from "../play/playing.js";
import { startPage } from "./page.js";

startPlaying(startPage());
