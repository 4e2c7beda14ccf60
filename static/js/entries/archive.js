import { startArchive } from "../pages/archive/index.js";
import { startOpenPage } from "../pages/open-page.js";

startArchive(startOpenPage());
