import { startProjector } from "../races/projector.js";
import { byId } from "../ui/dom.js";

startProjector(JSON.parse(byId("config").textContent));
