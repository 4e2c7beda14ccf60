import assert from "node:assert/strict";
import { test } from "node:test";
import { readBackup, writeBackup } from "../../static/js/core/backup-file.js";
import { chooseGame, practiceLength } from "../../static/js/core/game.js";
import { usualLastDay } from "../../static/js/core/opening.js";
import { currentWord, moveTo, nextWord, startAgain } from "../../static/js/core/sets.js";
import { readState } from "../../static/js/core/state.js";
import { statistics } from "../../static/js/core/statistics.js";
import { connect } from "../../static/js/session/api.js";
import { openEditionStore } from "../../static/js/session/edition-store.js";
import { endGame, summarise } from "../../static/js/session/moves.js";
import { game, memoryStorage, opening, puzzle, result, row, state, storeOn } from "./support.js";

const MAIN = { slug: "main", siteName: "Wordle", alphabet: "abcdefghijklmnopqrstuvwxyz" };
const CLASS = { slug: "year-3", siteName: "Year 3", alphabet: `${MAIN.alphabet}ñ` };
const [FRIDAY, MONDAY, TUESDAY] = ["2027-01-08", "2027-01-11", "2027-01-12"];
const NINO = game({ length: 4, guesses: [row("niño", "xxxx")] });

/** Wins on dates, each with the playing day before it. */
const wins = (days) =>
  Object.fromEntries(
    days.map(([date, previousDate]) => [`daily:en:${date}`, result({ date, previousDate })]),
  );
const streak = (saved, today, previousDate) =>
  statistics(state(saved), "daily", today, 6, previousDate).currentStreak;

test("a streak follows playing days, and lasts through days off", () => {
  const results = wins([["2027-01-07"], [FRIDAY], [MONDAY, FRIDAY]]);
  assert.equal(streak({ results }, MONDAY, FRIDAY), 3);
  assert.equal(streak({ results }, "2027-01-20", MONDAY), 3);
  assert.equal(streak({ results }, "2027-01-20", TUESDAY), 0);
  assert.equal(usualLastDay(state({ results }), TUESDAY, MONDAY), "2027-01-06");
});

test("a result without previousDate follows the day before it", () => {
  assert.equal(streak({ results: wins([[FRIDAY], [MONDAY]]) }, MONDAY, FRIDAY), 1);
});

test("a streak brought from a day that is off here carries on", () => {
  const brought = opening({ date: "2027-01-10" });
  assert.equal(streak({ opening: brought }, MONDAY, FRIDAY), 212);
  assert.equal(
    streak({ opening: brought, results: wins([[MONDAY, FRIDAY]]) }, MONDAY, FRIDAY),
    213,
  );
});

test("Monday's home page carries on with Friday's game, marks and all", () => {
  const games = { [`daily:en:${FRIDAY}`]: game({ date: FRIDAY, pattern: "__-___" }) };
  const config = { page: "home", puzzle: puzzle({ date: MONDAY, previousDate: FRIDAY }) };
  const { date, pattern } = chooseGame(config, state({ games }), "").puzzle;
  assert.deepEqual([date, pattern], [FRIDAY, "__-___"]);
});

test("a game is read in its edition's alphabet, and a to z in every edition", () => {
  const text = JSON.stringify(state({ games: { "daily:es:1": NINO, "daily:en:2": game() } }));
  const kept = (alphabet) => Object.keys(readState(text, alphabet).state.games);
  assert.deepEqual(kept(CLASS.alphabet), ["daily:es:1", "daily:en:2"]);
  assert.deepEqual(kept("абвгд"), ["daily:en:2"]);
});

test("a game whose pattern does not match its length is set aside", () => {
  const games = { "daily:en:1": game({ pattern: "__ __" }) };
  assert.equal(readState(JSON.stringify(state({ games }))).damaged, 1);
});

function browserWith(settings) {
  const items = new Map([["main", JSON.stringify(state({ settings }))]]);
  const storage = { getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) };
  return { items, open: (config) => openEditionStore(config, "class", ["main"], () => storage) };
}

test("a new edition takes main's theme and accessibility settings, and no others", () => {
  const comforts = { theme: "dark", colorBlind: true, shareInWords: true };
  const { items, open } = browserWith({ ...comforts, hardMode: true, rulesSeen: true });
  open(CLASS).set({ layout: "azerty" });
  const own = { rulesSeen: false, hardMode: false, layout: "azerty" };
  assert.deepEqual(JSON.parse(items.get("class")).settings, { ...comforts, ...own });
});

test("a preview keeps its games in memory alone", () => {
  const { items, open } = browserWith({ theme: "dark" });
  const store = open({ ...CLASS, isPreview: true });
  store.update((old) => ({ ...old, games: { "challenge:1:": NINO } }));
  assert.deepEqual(store.read().games, { "challenge:1:": NINO });
  assert.deepEqual([[...items.keys()], store.trouble()], [["main"], null]);
});

test("a backup restores only into the edition that made it", () => {
  const backup = writeBackup(state({ games: { "daily:es:1": NINO } }), CLASS);
  assert.deepEqual(readBackup(backup, CLASS).state.games, { "daily:es:1": NINO });
  assert.match(readBackup(backup, MAIN).refusal, /from another game, “Year 3”/);
  assert.match(readBackup(backup, { ...CLASS, slug: "year-4" }).refusal, /“Year 3”/);
  assert.match(readBackup(writeBackup(state(), MAIN), CLASS).refusal, /the site’s main one/);
});

test("practice deals a length that the edition has, or any of a teacher's own list", () => {
  const config = { puzzle: puzzle(), lengths: [3, 5, 9] };
  const chose = (length) => state({ settings: { practiceLength: length } });
  assert.equal(practiceLength(config, chose(9)), 9);
  assert.equal(practiceLength(config, chose(8), 7), 5);
  assert.equal(practiceLength({ ...config, mixesLengths: true }, state(), 3), 0);
});

test("a set stays on a finished word, skips finished ones, and starts again empty", () => {
  const set = { id: 7, title: "Week 3", puzzles: [1, 2, 3].map((wordId) => puzzle({ wordId })) };
  const results = { "challenge:1:set": result(), "challenge:2:set": result() };
  const played = state({ results, games: { "challenge:3:set": game({ wordId: 3 }) } });
  assert.equal(currentWord(played, set).key, "challenge:1:set");
  assert.equal(nextWord(played, set).puzzle.set.position, 3);
  assert.equal(currentWord(moveTo(played, set, 3), set).key, "challenge:3:set");
  const again = startAgain(moveTo(played, set, 3), set, 35);
  assert.equal(nextWord(again, set).key, "challenge:1:setz");
  assert.deepEqual([again.games, again.results], [{}, results]);
});

test("giving up sends the game's id once, and the spelling is kept", async () => {
  const sent = [];
  const api = connect("/", async (_path, { body }) => {
    sent.push(typeof JSON.parse(body).gameId);
    return Response.json({ word: "paris", display: "Paris" });
  });
  const session = { store: storeOn(memoryStorage()), api, now: () => 1, today: () => MONDAY };
  await endGame(session, { key: "challenge:1:", puzzle: puzzle({ date: null }) });
  await summarise(session, "challenge:1:");
  assert.deepEqual(sent, ["string", "undefined"]);
  assert.equal(session.store.read().results["challenge:1:"].display, "Paris");
});
