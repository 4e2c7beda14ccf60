import { say } from "../../language/wording.js";
import { showConfirmation } from "../../ui/dialog.js";

/** @type {(giveUp: () => void, consequence?: string) => void} */
export const confirmGivingUp = (giveUp, consequence) =>
  showConfirmation("give-up", {
    question: say("Give up?"),
    consequence: consequence ?? say("You will see the word, and the game counts as a loss."),
    no: say("Keep playing"),
    yes: say("Give up"),
    act: giveUp,
  });
