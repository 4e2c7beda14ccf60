import { startNoDaily } from "../pages/no-daily.js";
import { startOpenPage } from "../pages/open-page.js";

startNoDaily(startOpenPage());
