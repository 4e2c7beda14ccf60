import { startArchive } from "../screens/archive.js";
import { startPage } from "./page.js";

startArchive(startPage());
