// esbuild rewrites new syntax for the oldest browsers, but passes new features through.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const FOLDER = new URL("../../static/bundles/", import.meta.url);

/** What Safari 15.4, Firefox 102 or Chrome 102 lacks, and a use that the pattern must catch. */
const TOO_NEW = {
  css: [
    [/\dcq(w|h|i|b|min|max)\b|@container|container-type/, "width:9cqw"],
    [/\d[dsl]v(w|h|min|max)\b|\dr?lh\b/, "height:100dvh"],
    [/@media[^{]*[<>]/, "@media(height<480px){"],
    [/[{;](scale|translate|rotate):/, "a{scale:1.1}"],
    [/:has\(|@property|@starting-style|subgrid/, "a:has(b)"],
    [/(color-mix|light-dark|oklch|oklab|round)\(/, "color:color-mix(in srgb,red,blue)"],
  ],
  js: [
    [/\.(findLast|findLastIndex|toSorted|toReversed|toSpliced|groupBy)\(/, "a.toSorted()"],
    [/AbortSignal\.(timeout|any)|withResolvers|requestIdleCallback/, "AbortSignal.timeout(1)"],
    [/\.(requestSubmit|showPopover|checkVisibility|randomUUID)\(|\.inert\b/, "f.requestSubmit()"],
    [/\(\?<[=!]|Intl\.Segmenter/, "/(?<=a)b/"],
  ],
};

for (const [kind, patterns] of Object.entries(TOO_NEW)) {
  test(`no ${kind} bundle uses a feature known to be too new`, () => {
    const names = readdirSync(FOLDER).filter((name) => name.endsWith(`.${kind}`));
    assert.ok(names.includes(`dialogs.${kind}`));
    for (const [pattern, use] of patterns) {
      assert.match(use, pattern);
      for (const name of names) {
        assert.equal(
          readFileSync(new URL(name, FOLDER), "utf8").match(pattern)?.[0],
          undefined,
          name,
        );
      }
    }
  });
}

test("the daily's page carries no other mode, and no lazily loaded dialog", () => {
  const read = (name) => readFileSync(new URL(`${name}.js`, FOLDER), "utf8");
  for (const [name, sentence] of [
    ["play-practice", "Any length"],
    ["play-set", "Start again?"],
    ["member", "First game counts"],
    ["race", "Waiting for the others"],
    ["projector", "Waiting for players"],
    ["dialogs", "More ways to share"],
    ["coach", "Back to results"],
    ["transfers", "Restore from a file"],
  ]) {
    assert.ok(read(name).includes(sentence), sentence);
    assert.ok(!read("play-daily").includes(sentence), sentence);
  }
});
