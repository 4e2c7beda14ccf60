import assert from "node:assert/strict";
import { test } from "node:test";
import { readPasted } from "../../static/js/member/links.js";
import { firstRows } from "../../static/js/member/long-list.js";
import { openPass } from "../../static/js/member/pass.js";
import { addressFor } from "../../static/js/member/travel.js";

const token = "Ab3dEf6hIj9lMn2pQr5tUv8x";

for (const [pasted, expected] of [
  [`https://example.org/e/team/#m=${token}`, { token }],
  [` Ann: <https://example.org/e/Team#m=${token}>.\n`, { token }],
  [
    `https://mail.example/?url=https%3A%2F%2Fexample.org%2Fe%2Fteam%2F%23m%3D${token}&x=1`,
    { token },
  ],
  [` ${token} `, { token }],
  ["example.org/e/team/#join=abc", { code: "abc" }],
  [`https://example.org/e/other/#m=${token}`, { token, isElsewhere: true }],
  ["https://example.org/e/team/", {}],
  ["100% Ann", {}],
]) {
  test(`pasting ${pasted.trim()} is understood`, () => {
    assert.deepEqual(readPasted(pasted, "/e/team/"), expected);
  });
}

function browser(entries) {
  const items = new Map(Object.entries(entries));
  const storage = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
  return { items, storage, tab: () => openPass("token", "games", () => storage) };
}

test("once a member is forgotten, their other tab can write nothing back", () => {
  const { items, tab } = browser({ token: "ann", games: "{}", other: "kept" });
  const [first, second] = [tab(), tab()];
  first.forget();
  assert.deepEqual([...items.keys()], ["other"]);
  assert.deepEqual([first.hasChangedHands(), second.hasChangedHands()], [false, true]);
  assert.throws(second.storage);
});

test("a tab that is behind cannot drop the next member's games", () => {
  const { items, tab } = browser({ token: "ann", games: "{}" });
  const behind = tab();
  tab().hold("ben");
  behind.dropGames();
  assert.equal(items.get("games"), "{}");
});

test("a full storage keeps neither token, and the new one travels after the #", () => {
  const { items, storage, tab } = browser({ token: "ann" });
  const pass = tab();
  assert.equal(addressFor(pass, "/practice"), "/practice");
  storage.setItem = () => assert.fail("full");
  pass.hold("ben");
  assert.equal(items.size, 0);
  assert.equal(addressFor(pass, "/archive#2027-01"), "/archive#m=ben");
});

test("a long list shows its first rows and one's own, or those with the name sought", () => {
  const rows = ["Ann", "Zoë", "Cy", "Dee"].map((name) => ({ name, you: name === "Dee" }));
  assert.deepEqual(firstRows(rows, 1, ""), { shown: [rows[0], rows[3]], left: 2 });
  assert.deepEqual(firstRows(rows, 1, " ZOE"), { shown: [rows[1]], left: 0 });
});
