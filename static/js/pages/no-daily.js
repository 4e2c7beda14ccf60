import { startNoDaily } from "../screens/no-daily.js";
import { startPage } from "./page.js";

startNoDaily(startPage());
