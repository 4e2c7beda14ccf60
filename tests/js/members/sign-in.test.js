import assert from "node:assert/strict";
import { test } from "node:test";
import { parsePastedLink } from "../../../static/js/members/links.js";
import { urlWithToken } from "../../../static/js/members/navigation.js";
import { openSession } from "../../../static/js/members/session.js";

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
  [`https://example.org/e/other/#m=${token}`, { token, isOtherEdition: true }],
  ["https://example.org/e/team/", {}],
  ["100% Ann", {}],
]) {
  test(`pasting ${pasted.trim()} is understood`, () => {
    assert.deepEqual(parsePastedLink(pasted, "/e/team/"), expected);
  });
}

function browser(entries) {
  const items = new Map(Object.entries(entries));
  const storage = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
  return { items, storage, tab: () => openSession("token", "games", () => storage) };
}

test("once a member has signed out, their other tab can write nothing back", () => {
  const { items, tab } = browser({ token: "ann", games: "{}", other: "kept" });
  const [first, second] = [tab(), tab()];
  first.signOut();
  assert.deepEqual([...items.keys()], ["other"]);
  assert.deepEqual([first.hasChangedElsewhere(), second.hasChangedElsewhere()], [false, true]);
  assert.throws(second.storage);
});

test("a tab that is behind cannot drop the next member's games", () => {
  const { items, tab } = browser({ token: "ann", games: "{}" });
  const behind = tab();
  tab().setToken("ben");
  behind.clearGames();
  assert.equal(items.get("games"), "{}");
});

test("a full storage keeps neither token, and the new one goes in the URL's hash", () => {
  const { items, storage, tab } = browser({ token: "ann" });
  const session = tab();
  assert.equal(urlWithToken(session, "/practice"), "/practice");
  storage.setItem = () => assert.fail("full");
  session.setToken("ben");
  assert.equal(items.size, 0);
  assert.equal(urlWithToken(session, "/archive#2027-01"), "/archive#m=ben");
});
