// A code typed on a game's own page, which works as it does on /go.

import { redeem } from "../../codes/redeem.js";
import { say } from "../../language/wording.js";
import { readConfig } from "../../ui/config.js";
import { oneFieldForm } from "./panel.js";

export const whereCodesAre = () =>
  readConfig().forPupils
    ? say(
        "Get a code from your teacher, or from a device where you are in: open Statistics, then Link a device.",
      )
    : say("Get a code from a device where you are in: open Statistics, then Link a device.");

/** @param {string} root */
export function codeForm(root) {
  const problems = {
    short: say("A code has eight digits."),
    wrong: say("That code does not work. Check it, or ask for a new one."),
    offline: say("Could not reach the server."),
  };
  const attributes = { name: "code", inputmode: "numeric" };
  const parts = { id: "code", label: say("Type your code"), action: say("Continue"), attributes };
  return oneFieldForm(parts, (typed) => redeem(`${root}go`, typed, problems));
}
