import assert from "node:assert/strict";
import { test } from "node:test";
import { createClock } from "../../../static/js/api/clock.js";
import { puzzle } from "../support.js";

test("the day changes only when the server says so, and a failure is retried calmly", async () => {
  let [time, asked, reply] = [0, 0, null];
  const daily = async () => {
    asked++;
    return reply ?? Promise.reject(new Error("Offline"));
  };
  const clock = createClock(
    { today: "2027-01-04", secondsUntilNext: 60 },
    0,
    { daily },
    () => time,
  );
  for (time = 0; time <= 70_000; time += 1000) await clock.check();
  assert.deepEqual([asked, clock.today(), clock.secondsLeft()], [1, "2027-01-04", 0]);

  reply = { ...puzzle(), today: "2027-01-05", secondsUntilNext: 500 };
  time = 75_000;
  await clock.check();
  assert.deepEqual([clock.today(), clock.secondsLeft()], ["2027-01-05", 500]);
});
