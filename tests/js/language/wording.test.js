import assert from "node:assert/strict";
import { test } from "node:test";

/** The module as a page in that language loads it. */
async function wordingOf(locale, sentences) {
  const textContent = JSON.stringify({ locale, sentences });
  globalThis.document = { getElementById: () => ({ textContent }) };
  return import(`../../../static/js/language/wording.js?${locale}`);
}

test("Russian has three plurals, and its own dates and numbers", async () => {
  const forms = ["{count} игра", "{count} игры", "{count} игр"];
  const { sayCount, formatDate, formatNumber } = await wordingOf("ru", { "1 game": forms });
  assert.deepEqual(
    [0, 1, 2, 5, 11, 21, 1022].map((count) => sayCount("1 game", "{count} games", count)),
    ["0 игр", "1 игра", "2 игры", "5 игр", "11 игр", "21 игра", "1\u00a0022 игры"],
  );
  assert.match(formatDate("2027-01-08"), /^8 января 2027/);
  assert.equal(formatNumber(3.75, 1), "3,8");
});

test("French counts nought as one, and a million as many", async () => {
  const { sayCount } = await wordingOf("fr", { "1 word": ["{count} mot", "{count} mots"] });
  assert.deepEqual(
    [0, 2, 1e6].map((count) => sayCount("1 word", "{count} words", count).split(" ").at(-1)),
    ["mot", "mots", "mots"],
  );
});

test("a sentence is found by its meaning, and stays English if it has no translation", async () => {
  const sentences = { Won: "Ganada", "number of games\x04Won": "Ganadas" };
  const { say, sayAs, sayCount } = await wordingOf("es", sentences);
  assert.deepEqual([say("Won"), sayAs("number of games", "Won")], ["Ganada", "Ganadas"]);
  assert.equal(say("Row {number}", { number: "$& {x}" }), "Row $& {x}");
  assert.equal(sayCount("1 hint", "{count} hints", 2), "2 hints");
});
