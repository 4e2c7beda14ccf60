import assert from "node:assert/strict";
import { test } from "node:test";
import { openKeyCookie } from "../../../static/js/storage/key-cookie.js";

const KEY = "k3y".repeat(8);

test("the cookie is renewed by a month's first page, and once it has brought a key back", async (t) => {
  t.mock.timers.enable({ apis: ["Date"] });
  const items = new Map();
  const storage = () => ({
    getItem: (name) => items.get(name) ?? null,
    setItem: items.set.bind(items),
  });
  const renewals = [];
  async function request(path) {
    if (path === "key/keep") renewals.push(new Date().toISOString().slice(0, 10));
    return { kind: "save", key: KEY };
  }
  function openOn(day) {
    t.mock.timers.setTime(Date.parse(day));
    return openKeyCookie("save", { root: "/", hasKey: true }, { request }, storage);
  }

  for (const day of ["2027-01-04", "2027-01-31", "2027-02-01", "2027-02-02", "2028-02-03"]) {
    await openOn(day).keep(KEY);
  }
  items.clear();
  const cookie = openOn("2028-02-20");
  await cookie.keep(await cookie.recall());
  assert.deepEqual(renewals, ["2027-01-04", "2027-02-01", "2028-02-03", "2028-02-20"]);
});
