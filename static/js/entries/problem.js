// A member's link may lead to a page with no game. Its token must not stay in the address bar.
import { clearHash } from "../ui/url-hash.js";

clearHash();
addEventListener("hashchange", clearHash);
