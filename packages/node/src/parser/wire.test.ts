import fc from "fast-check";
import { materializeMdastTree, MdastReader } from "satteri";
import { findBinding, SYNTAX } from "./native.ts";
import { treeFromWire } from "./wire.ts";

const binding = findBinding();

const PIECES = String.raw`
  word, 語, 🚀, é, &amp;, &copy;, \*, *, **, _, ${"`"}, [, ], (, ), <b>, <!-- c -->, <https://a.example>, [a](b "c"), [](),
  ![a *b*](c 'd'), [r], [r][], [t][R], ![r], ![t][r], |, #, \\`
  .trim()
  .split(/,\s+/);
const BLOCKS = [
  "# ",
  "###### ",
  "> ",
  "- ",
  "-\n",
  "7. ",
  "    ",
  "---\n",
  "```js a=1\n",
  "~~~\n",
  "<div>\n",
];
const WHOLE = [
  "[R]: <u v> 'title'\n",
  "|a|b|c|d|\n|-|:-|-:|:-:|\n",
  "===\n",
  "  \n",
  "\n",
  "\n\n",
  "\r\n",
  " ",
  "\t",
];

it.runIf(binding)("reads any tree as satteri's own reader does", () => {
  const piece = fc.constantFrom(...PIECES, ...WHOLE, ...BLOCKS.map((start) => `\n${start}`));
  const opening = fc.constantFrom("", "---\na: é\n---\n", "---\n---\n");
  fc.assert(
    fc.property(opening, fc.array(piece, { maxLength: 60, size: "max" }), (first, pieces) => {
      const source = first + pieces.join("");
      const wire = binding.parseMdastWire(source, SYNTAX, false);
      expect(treeFromWire(wire, source)).toEqual(materializeMdastTree(new MdastReader(wire)));
    }),
    { seed: 7, numRuns: 1000 },
  );
});
