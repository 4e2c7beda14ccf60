import assert from "node:assert/strict";
import { test } from "node:test";
import { A_TO_Z } from "../../../static/js/rules/validation.js";
import { extraKeys, keysOf, languageOfWords, withKeys } from "../../../static/js/spelling/keys.js";

const config = (language, more = "") => ({ language, alphabet: A_TO_Z + more });

test("the keyboard gains the language's accents, and whatever else the list needs", () => {
  assert.equal(extraKeys(config("es", "ñ"), ["niño"]).join(""), "áéíóúü'-");
  assert.equal(extraKeys(config("en"), ["cat"]).join(""), "'-");
  assert.equal(extraKeys(config("en"), ["Café", "a lot"]).join(""), " é'-");
});

test("every key has a place, and no row is too long for a phone", () => {
  const extra = extraKeys(config("fr"), ["Noël", "aigüe", "ex æquo", "cañon"]);
  const rows = withKeys(["azertyuiop", "qsdfghjklm", "wxcvbn"], extra);
  assert.deepEqual([...rows.join("")].sort(), [...A_TO_Z, ...extra].sort());
  assert.ok(rows.every((row) => row.length <= 13));
});

test("keys keep accents and marks, as the server does", () => {
  assert.equal(keysOf("A\u0301rbol Don\u2019t", A_TO_Z), "árbol don't");
  assert.equal(keysOf("Straße", A_TO_Z), "straße");
});

test("words in another alphabet are not given the voice of the pages' language", () => {
  assert.equal(languageOfWords(config("de", "äöü")), "de");
  assert.equal(languageOfWords(config("en", "ąćę")), undefined);
});
