import fc from "fast-check";
import { parseWithRemark } from "../../../core/src/markdown/remark.ts";
import { withDeadline } from "./deadline.ts";
import { loadNativeParser } from "./native.ts";

const native = await loadNativeParser();

const BLOCKS = [
  "# Title 🚀",
  "Visit https://example.com or www.example.com, or write to kim@example.com.",
  "- [ ] A task\n- [x] A ~~struck~~ one",
  "| a | b |\n| - | - |\n| `c` | 語 |",
  "A note.[^1]\n\n[^1]: target",
  "+++\nname = 1\n+++",
  "```sh\nnpm test\n```",
  "> Quoted &amp; \\*escaped\\*\n> on two lines",
  "<!-- A comment -->",
  "A zero \0 byte.",
];

const outline = ({ type, value, url, position, children = [] }) => [
  type,
  value,
  url,
  position.start.offset,
  children.map(outline),
];

it.runIf(native)("the native parser gives remark's tree, with no GFM but tables", () => {
  const frontMatter = fc.constantFrom("", "---\nname: a\n---\n\n");
  fc.assert(
    fc.property(
      frontMatter,
      fc.shuffledSubarray(BLOCKS),
      fc.constantFrom("\n", "\r\n"),
      (opening, blocks, lineEnd) => {
        const text = `${opening}${blocks.join("\n\n")}\n`.replaceAll("\n", lineEnd);
        expect(outline(native(text))).toEqual(outline(parseWithRemark(text)));
      },
    ),
    { seed: 18 },
  );
});

it("stops work at its deadline, and runs the next", () => {
  const endless = () => {
    for (;;);
  };
  expect([withDeadline(endless, 20), withDeadline(() => "done", 60_000)]).toEqual([undefined, "done"]);
});
