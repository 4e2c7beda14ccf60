import assert from "node:assert/strict";
import { test } from "node:test";
import { noteLinks } from "../../../static/js/dialogs/results/note-links.js";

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
