/** @import { Session } from "./session.js" */
import { say } from "../language/wording.js";
import { button } from "../ui/controls.js";
import { showConfirmation } from "../ui/dialog.js";
import { hideAndReload } from "./navigation.js";

/** @type {(session: Session, className: string) => HTMLElement} */
export const signOutButton = (session, className) =>
  button(
    say("Not you?"),
    () =>
      showConfirmation("not-you", {
        question: say("Forget this member here?"),
        consequence: say(
          "Their link and practice games leave this device. Their other games are safe, and come back with their link.",
        ),
        no: say("Cancel"),
        // Translators: A button: take a member's link and games off this device.
        yes: say("Forget"),
        act() {
          session.signOut();
          hideAndReload();
        },
      }),
    className,
  );
