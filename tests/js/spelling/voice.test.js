import assert from "node:assert/strict";
import { test } from "node:test";
import { chooseVoice } from "../../../static/js/spelling/voice.js";

const voice = (name, lang, localService = true) => ({ name, lang, localService, default: false });
const chosen = (voices, language = "en") => chooseVoice(voices, language, ["en-GB", "en"])?.name;

test("a voice on the device beats a remote one, even with the player's own accent", () => {
  assert.equal(chosen([voice("remote", "en-GB", false), voice("local", "en-US")]), "local");
  assert.equal(chosen([voice("remote", "en-GB", false), voice("local", "fr-FR")]), "remote");
});

test("the player's accent is preferred, however a system writes its tag", () => {
  assert.equal(chosen([voice("american", "en-US"), voice("british", "en_GB")]), "british");
});

test("a sound effect, or a voice of another language, is no voice", () => {
  assert.equal(chosen([voice("Bubbles", "en-US"), voice("Samantha", "en-US")]), "Samantha");
  assert.equal(chosen([voice("english", "en-GB"), voice("estonian", "est")], "es"), undefined);
});
