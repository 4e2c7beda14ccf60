import assert from "node:assert/strict";
import { test } from "node:test";
import { lastPlayed } from "../../static/js/core/last-played.js";
import { noteLinks } from "../../static/js/core/note-links.js";

const daily = (date, mode = "daily") => ({ mode, date });

test("a reader last played on the day of the latest daily before this one", () => {
  for (const [results, expected] of [
    [[], "never"],
    [[daily("2027-03-01")], "never"],
    [[daily("2027-02-28", "archive"), daily(null, "practice")], "never"],
    [[daily("2027-02-28"), daily("2026-01-01")], "yesterday"],
    [[daily("2027-02-27")], "week"],
    [[daily("2027-02-22")], "week"],
    [[daily("2027-02-21")], "earlier"],
  ]) {
    assert.equal(lastPlayed({ games: {}, results: { ...results } }, "2027-03-01"), expected);
  }
});

test("a daily that was begun and left counts as played", () => {
  const state = { games: { left: daily("2027-02-28") }, results: {} };
  assert.equal(lastPlayed(state, "2027-03-01"), "yesterday");
});

test("an https address in a note is a link, without the sentence's punctuation", () => {
  for (const [before, href, after] of [
    ["Read ", "https://example.org/a?b=1&c=2#d", "."],
    ["The story (", "https://example.org/otters", "), today"],
    ["See ", "https://example.org/Crane_(bird)", "!"],
    ["«", "https://example.org/été", "»"],
    ['<a href="', "https://example.org", '">x</a>'],
  ]) {
    assert.deepEqual(noteLinks(before + href + after), [before, { href }, after]);
  }
  assert.deepEqual(noteLinks("https://a.example\nhttps://b.example"), [
    { href: "https://a.example" },
    "\n",
    { href: "https://b.example" },
  ]);
});

test("everything else in a note stays text", () => {
  for (const note of [
    "http://example.org and www.example.org",
    "javascript:alert(1) <b>bold</b>",
    "It starts with https://.",
    "https://paper.example@other.example/",
    "https://example.org/\u202egpj.exe",
  ]) {
    assert.deepEqual(noteLinks(note), [note]);
  }
});
