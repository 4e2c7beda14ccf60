// Runs in a publisher's page. The server writes the edition's name in place of the mark below.
import { embed } from "../embed/host/index.js";

const script = /** @type {HTMLScriptElement} */ (document.currentScript);
const start = () => embed(script, "EDITION_NAME");

if (document.body) start();
else addEventListener("DOMContentLoaded", start);
