import assert from "node:assert/strict";
import { test } from "node:test";
import { fetchAnalysis } from "../../../static/js/api/analysis.js";
import { connect } from "../../../static/js/api/client.js";
import { puzzle, result } from "../support.js";

const guessWith = (send, tryNo = 1) => connect("/", send).guess(puzzle(), "hello", tryNo);
const MISS = { valid: true, colors: [..."xyxgx"], correct: false };

for (const [name, response, code] of [
  ["a sign-in page", new Response("<html>"), "odd_reply"],
  ["null", Response.json(null), "odd_reply"],
  ["an empty object", Response.json({}), "odd_reply"],
  ["too few colours", Response.json({ ...MISS, colors: ["g"] }), "odd_reply"],
  ["a win that is not all green", Response.json({ ...MISS, correct: true }), "odd_reply"],
  ["a proxy's 404", new Response("Not found", { status: 404 }), "odd_reply"],
  ["a proxy's 429", new Response("", { status: 429 }), "rate_limited"],
  ["our own 404", Response.json({ error: { code: "not_found" } }, { status: 404 }), "not_found"],
]) {
  test(`${name} in reply to a guess is ${code}`, () =>
    assert.rejects(
      guessWith(async () => response),
      { code },
    ));
}

test("a busy server's advice on when to come back is kept", () => {
  const reply = { status: 429, headers: { "Retry-After": "3" } };
  const send = async () => Response.json({ error: { code: "busy" } }, reply);
  return assert.rejects(guessWith(send), { code: "busy", retryAfter: 3 });
});

test("the coach is sent the hints that a guess followed", async () => {
  const used = { letter: "s", position: null, try: 2 };
  const hints = [{ letter: "t", position: null }, used, { letter: "y", position: 2, try: 3 }];
  const echo = async (_, { body }) => Response.json({ turns: [], ...JSON.parse(body) });
  assert.deepEqual((await fetchAnalysis(connect("/", echo), result({ hints }))).hints, [used]);
});

test("a lost last try must come with the word", () =>
  assert.rejects(
    guessWith(async () => Response.json(MISS), 6),
    { code: "odd_reply" },
  ));

test("a request that hangs times out", async (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const hang = (_, { signal }) => new Promise((_, reject) => (signal.onabort = reject));
  const reply = guessWith(hang);
  context.mock.timers.tick(10_000);
  await assert.rejects(reply, { code: "timeout" });
});
