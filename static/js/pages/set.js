import { startSet } from "../screens/set.js";
import { startPage } from "./page.js";

startSet(startPage());
