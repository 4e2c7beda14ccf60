import assert from "node:assert/strict";
import { test } from "node:test";
import { merge, mergeHints } from "../../../static/js/storage/merge.js";
import { game, result, row, state } from "../support.js";

const A = "daily:en:2027-01-04";

test("a result beats a game, and the earlier result wins", () => {
  const early = state({ results: { [A]: result({ finishedAt: 1, won: false }) } });
  for (const other of [state({ games: { [A]: game() } }), state({ results: { [A]: result() } })]) {
    assert.deepEqual(merge(early, other), early);
    assert.deepEqual(merge(other, early), early);
  }
});

test("the longer game wins, with the hints of both and hard mode only if both held it", () => {
  const [letter, place] = [null, 0].map((position) => ({ letter: "s", position }));
  const guesses = [row("hello", "xyxgx"), row("smile", "gxxgg")];
  const short = state({ games: { [A]: game({ hints: [letter] }) } });
  const long = state({ games: { [A]: game({ guesses, hardMode: true, hints: [letter, place] }) } });
  const expected = game({ guesses, hardMode: false, hints: [letter, place] });
  assert.deepEqual(merge(short, long).games[A], expected);
  assert.deepEqual(merge(long, short).games[A], expected);
});

test("a hint that two tabs took keeps the earlier try", () => {
  const [early, late] = [5, 6].map((tryNo) => ({ letter: "s", position: 0, try: tryNo }));
  assert.deepEqual([mergeHints([early], [late]), mergeHints([late], [early])], [[early], [early]]);
});
