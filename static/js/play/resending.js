/** @import { PlayArea } from "./area.js" */
import { notice } from "../ui/messages.js";

// A browser may believe that it is online all through a tunnel, and then fires no event.
const INTERVAL = 5000;

/**
 * Sends a move that had no reply again, until it has one.
 * @param {PlayArea} area
 */
export function resendWhenOnline(area) {
  const { typing, sent } = area;
  // Only a tab in view does it, or each would send a copy.
  const resend = () => document.hidden || typing.resend();
  addEventListener("online", resend);
  document.addEventListener("visibilitychange", resend);
  setInterval(() => navigator.onLine && resend(), INTERVAL);
  area.onDraw(() => sent() === undefined && notice("waiting", false));
  resend();
}
