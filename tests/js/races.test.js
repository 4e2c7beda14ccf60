import assert from "node:assert/strict";
import { test } from "node:test";
import { refOf, withScene } from "../../static/js/races/games.js";
import { fitBoards } from "../../static/js/races/layout.js";
import { startPolling } from "../../static/js/races/polling.js";
import { progress } from "../../static/js/rules/game.js";

const WALL = { width: 1860, height: 820 };
const settle = () => new Promise(setImmediate);

test("thirty boards of any shape fit a projector", () => {
  assert.deepEqual(fitBoards(30, { across: 5, down: 6 }, WALL), { columns: 10, tile: 33 });
  for (let across = 3; across <= 15; across++) {
    for (let down = 3; down <= 12; down++) {
      const { columns, tile } = fitBoards(30, { across, down }, WALL);
      assert.ok(columns * across * tile <= WALL.width);
      assert.ok(Math.ceil(30 / columns) * (down + 1) * tile <= WALL.height);
    }
  }
});

test("a scene adds rows, takes none away, and closes the board with its word", () => {
  const ref = refOf({ wordId: 1, length: 2, maxTries: 6 });
  const rows = ["ab", "cd"].map((guess) => ({ guess, colors: ["x", "x"] }));
  let state = { games: {}, results: {} };
  const after = (stage, count) => {
    state = withScene(state, ref, { stage, guesses: rows.slice(0, count) });
    const { guesses, over } = progress(state, ref);
    return [guesses.length, over];
  };
  assert.deepEqual(after("word", 2), [2, false]);
  assert.deepEqual(after("word", 1), [2, false]);
  assert.deepEqual(after("none", 0), [2, true]);
  assert.deepEqual(after("word", 2), [2, false]);
  assert.deepEqual(after("answer", 2), [2, true]);
});

test("polling drops an overtaken reply, and outlasts failures", async ({ mock }) => {
  mock.timers.enable({ apis: ["setTimeout"] });
  const [asked, told] = [[], []];
  const request = (path) => new Promise((reply, fail) => asked.push({ path, reply, fail }));
  const refresh = startPolling({ request }, "race", {
    interval: () => 1000,
    onScene: ({ stage }) => told.push(stage),
    onTrouble: (error) => told.push(error ?? "back"),
  });
  refresh();
  asked[1].reply({ version: "2", stage: "word" });
  asked[0].reply({ version: "1", stage: "lobby" });
  for (const answer of [(r) => r.fail("a"), (r) => r.fail("b"), (r) => r.reply({ version: "2" })]) {
    await settle();
    mock.timers.tick(1000);
    answer(asked.at(-1));
  }
  await settle();
  assert.deepEqual(told, ["word", "b", "back"]);
  assert.deepEqual(
    asked.map(({ path }) => path.split("=")[1]),
    ["", "", "2", "2", "2"],
  );
});
