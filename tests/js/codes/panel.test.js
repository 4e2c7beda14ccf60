import assert from "node:assert/strict";
import { test } from "node:test";
import { untilEnded } from "../../../static/js/codes/panel.js";

const SHOWN = { link: "https://example.org/go#12345678-abcdefghijkl", seconds: 600 };

/** Lets the code's whole life pass. `answer` is given the seconds so far. */
async function watch(t, answer, isOpen = () => true) {
  t.mock.timers.enable({ apis: ["setTimeout", "Date"] });
  const request = t.mock.fn(async () => answer(Date.now() / 1000));
  const ended = untilEnded({ request }, SHOWN, isOpen);
  while (Date.now() < SHOWN.seconds * 1000) {
    t.mock.timers.tick(1000);
    await new Promise(setImmediate);
  }
  return { reason: await ended, asked: request.mock.callCount() };
}

test("a code's use is noticed after a lost connection, and then nothing more is asked", async (t) => {
  const used = { live: false, used: true };
  const answer = (seconds) => (seconds < 5 ? Promise.reject(new Error()) : used);
  const { reason, asked } = await watch(t, answer);
  assert.match(reason, /has been used/);
  assert.equal(asked, 2);
});

test("a code that expires is not said to have been used", async (t) => {
  const { reason } = await watch(t, (seconds) => ({ live: seconds < 599 }));
  assert.match(reason, /run out/);
});

test("a code that is cancelled is not said to have been used", async (t) => {
  const { reason } = await watch(t, () => ({ live: false, used: false }));
  assert.match(reason, /no longer works/);
});

test("a closed dialog asks nothing", async (t) => {
  const { asked } = await watch(t, assert.fail, () => false);
  assert.equal(asked, 0);
});
