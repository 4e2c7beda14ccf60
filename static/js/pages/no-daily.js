// The page of a day off, or of a day with nothing to deal.
import { startPage } from "./page.js";

startPage();
