import assert from "node:assert/strict";
import { test } from "node:test";
import { firstRows } from "../../../static/js/members/table/paged-list.js";

test("a long list shows its first rows and one's own, or those with the name sought", () => {
  const rows = ["Ann", "Zoë", "Cy", "Dee"].map((name) => ({ name, you: name === "Dee" }));
  assert.deepEqual(firstRows(rows, 1, ""), { shown: [rows[0], rows[3]], left: 2 });
  assert.deepEqual(firstRows(rows, 1, " ZOE"), { shown: [rows[1]], left: 0 });
});
