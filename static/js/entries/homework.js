export { showOpenLists } from "../homework/index.js";
