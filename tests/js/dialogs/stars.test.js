import assert from "node:assert/strict";
import { test } from "node:test";
import { countStars } from "../../../static/js/pupils/stars.js";

test("each word that is solved earns one star, however often it is played", () => {
  const results = {
    first: { wordId: 1, won: true },
    replay: { wordId: 1, won: true },
    lost: { wordId: 2, won: false },
    other: { wordId: 3, won: true },
  };
  assert.equal(countStars({ results }), 2);
});
