// tests/languages/test_letters.py checks folds and capitals against the server's.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createAlphabet, withFinalForms } from "../../../static/js/language/alphabet.js";

const A_TO_Z = "abcdefghijklmnopqrstuvwxyz";

test("a spelling gives each tile its accent, and its marks no tile", () => {
  const { tilesOf } = createAlphabet(`${A_TO_Z}ä`);
  assert.deepEqual(
    ["Árbol", "Späße", "cœur", "l'été-là"].map((spelling) => tilesOf(spelling).join(" ")),
    ["á r b o l", "s p ä s s e", "c o e u r", "l é t é l à"],
  );
});

test("the script writes capitals only where a stylesheet would get them wrong", () => {
  assert.equal(createAlphabet(`${A_TO_Z}ñ`).tileText("niño"), "niño");
  assert.equal(createAlphabet(`${A_TO_Z}ı`).tileText("ılik"), "ILİK");
  assert.equal(createAlphabet(`${A_TO_Z}ß`).tileText("maß"), "MAß");
});

test("final forms are typed as their letter, and written at the end of a word", () => {
  assert.equal(createAlphabet("כמנפצ").fold("ךםןףץ"), "כמנפצ");
  assert.equal(withFinalForms("כמ מנ נפ פצ צכ σοφοσ"), "כם מן נף פץ צך σοφος");
});
