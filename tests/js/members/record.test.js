import assert from "node:assert/strict";
import { test } from "node:test";
import { withBearerToken } from "../../../static/js/api/bearer-token.js";
import { connectMember } from "../../../static/js/members/api.js";
import { withRecord } from "../../../static/js/members/record.js";
import { endGame, submitGuess, takeHint } from "../../../static/js/play/moves.js";
import { statistics } from "../../../static/js/statistics/statistics.js";
import { readState } from "../../../static/js/storage/state.js";
import { game, memoryStorage, puzzle, result, row, state, storeOn } from "../support.js";

const TODAY = "daily:en:2027-01-04";
const [HELLO, AUDIO, STYLE] = [row("hello", "xyxgx"), row("audio", "xxxxx"), row("style", "ggggg")];
const MOVED_ON = "This game had moved on elsewhere. The board is now up to date.";
const LINK = { wordId: 7, date: null, number: null };

const going = (changes) => ({
  ...puzzle(),
  guesses: [HELLO],
  hints: [],
  won: null,
  beganAt: "2027-01-04T12:00:00Z",
  onTime: true,
  ...changes,
});
const won = (changes) =>
  going({
    guesses: [HELLO, STYLE],
    won: true,
    word: "style",
    display: "style",
    difficulty: 4,
    points: 5,
    finishedAt: "2027-01-04T12:05:00Z",
    ...changes,
  });

test("the record gives a streak over a day off, which a late game does not lengthen", () => {
  const record = [
    won({ date: "2026-12-31", onTime: false }),
    won({ date: "2027-01-01", previousDate: "2026-12-31", pattern: "_____" }),
    won({ previousDate: "2027-01-01", pattern: "_____" }),
    going({ ...LINK, set: { id: 3, title: "Week 3", position: 1 } }),
  ];
  const { state: saved, damaged } = readState(JSON.stringify(withRecord(state(), record)));
  assert.equal(damaged, 0);
  assert.deepEqual(Object.keys(saved.games), ["challenge:7:set"]);
  const { played, currentStreak } = statistics(saved, "daily", "2027-01-04", 6, "2027-01-01");
  assert.deepEqual([played, currentStreak], [2, 2]);
});

test("a game that the record lacks goes, but practice, challenges and replays stay", () => {
  const own = { "practice:1:0": result(LINK), "challenge:8:": result({ ...LINK, wordId: 8 }) };
  const attempt = result({ ...LINK, recorded: true });
  const results = { ...own, "challenge:7:": attempt, "challenge:7:x": attempt, [TODAY]: result() };
  assert.deepEqual(Object.keys(withRecord(state({ results }), []).results), [
    "practice:1:0",
    "challenge:8:",
    "challenge:7:x",
  ]);
});

test("the record takes back a row, unless that was played after it was asked for", () => {
  const [early, late] = [[HELLO], [HELLO, AUDIO]].map((guesses) =>
    state({ games: { [TODAY]: game({ guesses }) } }),
  );
  assert.deepEqual(withRecord(late, [going()], early).games[TODAY].guesses, [HELLO, AUDIO]);
  assert.deepEqual(withRecord(late, [going()], late).games[TODAY].guesses, [HELLO]);
});

test("hard mode lasts only while another device's guesses obey it", () => {
  const hard = state({ games: { [TODAY]: game({ hardMode: true }) } });
  assert.equal(withRecord(hard, [won()]).results[TODAY].hardMode, true);
  const broken = going({ guesses: [HELLO, AUDIO] });
  assert.equal(withRecord(hard, [broken]).games[TODAY].hardMode, false);
});

/** A device that has `saved`, whose server has `record` and gives these replies in turn. */
function device(saved, record, ...replies) {
  const store = storeOn(memoryStorage(JSON.stringify(withRecord(state(), saved))));
  const sent = [];
  async function server(address, { body, headers }) {
    assert.equal(headers.Authorization, "Bearer abc");
    if (address === "/api/me") return Response.json({ name: "Ann", games: record });
    sent.push(JSON.parse(body));
    const reply = replies.shift();
    if (!reply) throw new TypeError("Failed to fetch");
    return Response.json(reply, { status: reply.error ? 409 : 200 });
  }
  const { api } = connectMember({ root: "/" }, store, withBearerToken("abc", server), assert.fail);
  return { store, api, mode: {}, sent, now: () => 5, today: () => "2027-01-04" };
}
const daily = { key: TODAY, puzzle: puzzle() };
const link = (token) => ({
  key: `challenge:7:${token}`,
  puzzle: puzzle({ ...LINK, recorded: true }),
});
const MISS = { valid: true, colors: [..."xxxxx"], correct: false };

test("a guess that is out of step catches up and uses no try", async () => {
  const session = device([going()], [won()], { error: { code: "out_of_step" } });
  assert.equal(await submitGuess(session, daily, "audio"), MOVED_ON);
  assert.equal(session.store.state().results[TODAY].points, 5);
});

test("a guess whose reply is lost is sent again as the same try", async () => {
  const session = device([going()], [], null, MISS);
  assert.equal(await submitGuess(session, daily, "audio"), null);
  assert.deepEqual(
    session.sent.map(({ guess, tryNo }) => `${guess} ${tryNo}`),
    ["audio 2", "audio 2"],
  );
});

test("no hint is bought for a board that has moved on", async () => {
  const session = device([going()], [going({ guesses: [HELLO, AUDIO] })]);
  await assert.rejects(takeHint(session, daily), { message: MOVED_ON });
  assert.deepEqual(session.sent, []);
});

test("giving up a game that another device has won shows the win", async () => {
  const session = device([going(LINK)], [won(LINK)], { word: "style" });
  await endGame(session, link(""));
  assert.equal(session.store.state().results["challenge:7:"].won, true);
});

test("only a game after the one attempt is sent as a replay", async () => {
  const [first, again] = [device([], [], MISS), device([won(LINK)], [], MISS)];
  await submitGuess(first, link(""), "audio");
  await submitGuess(again, link("x"), "audio");
  assert.deepEqual([first.sent[0].replay, again.sent[0].replay], [undefined, true]);
});
