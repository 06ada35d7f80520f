import type { Document, Range } from "@loadlint/core";
import { readBlocks } from "./blocks.ts";
import { markedRegions } from "./markers.ts";
import { startOf } from "./nodes.ts";
import { depthOf, type Block, type HeadingBlock, type Section } from "./types.ts";
import { tagPairs, unclosedEnd } from "./wrappers.ts";

function blocksTouching(blocks: readonly Block[], ranges: readonly Range[]): Block[] {
  const sorted = ranges.toSorted((a, b) => a[0] - b[0]);
  let [next, reach] = [0, -1];
  return blocks.filter(({ range: [start, end] }) => {
    for (let range = sorted[next]; range && range[0] <= end; range = sorted[++next])
      reach = Math.max(reach, range[1]);
    return reach >= start;
  });
}

const isHeading = (block: Block): block is HeadingBlock => block.node.type === "heading";

function nest(blocks: readonly Block[]): Section {
  const file: Section = { blocks: [], sections: [] };
  let open = file;
  for (const block of blocks) {
    if (!isHeading(block)) {
      open.blocks.push(block);
      continue;
    }
    while (open.parent && depthOf(open) >= block.node.depth) open = open.parent;
    const section: Section = { heading: block, blocks: [], sections: [], parent: open };
    open.sections.push(section);
    open = section;
  }
  return file;
}

/** The section under the file's title, if it has one. */
export function titleOf({ sections: [first] }: Section): Section | undefined {
  return first && depthOf(first) === 1 ? first : undefined;
}

/** Where horizontal rules mostly part sections, what stands between one and the next heading belongs to none. */
function straysAmong(blocks: readonly Block[]): Block[] {
  const rules = new Set(blocks.filter(({ node }) => node.type === "thematicBreak"));
  const openers = new Set(
    blocks.filter((block, at) => rules.has(block) && blocks[at + 1] && !isHeading(blocks[at + 1]!)),
  );
  if (openers.size * 4 > rules.size) return [];
  let isStray = false;
  return blocks.filter((block) => (isStray = openers.has(block) || (isStray && !isHeading(block))));
}

/** A bold line with nothing under it is a stressed sentence, and no heading. */
const loneLabelsAmong = (blocks: readonly Block[]): Block[] =>
  blocks.filter(
    (block, at) =>
      isHeading(block) &&
      !block.marks.includes(block.node) &&
      (!blocks[at + 1] || isHeading(blocks[at + 1]!)),
  );

/** A file as nested sections of blocks. */
export function readOutline(document: Document, pinned: readonly Range[]): Section {
  const headings = document.tree.children.filter(({ type }) => type === "heading").map(startOf);
  // What a pair of tags wraps moves in one piece. Around whole sections, the tags stay and the text is free.
  const holdsHeading = ([start, end]: Range) => headings.some((offset) => start < offset && offset <= end);
  const pairs = tagPairs(document);
  const blocks = readBlocks(
    document,
    pairs.filter((pair) => !holdsHeading(pair)),
  );
  const points = [...pairs.filter(holdsHeading).flat(), ...unclosedEnd(document)];
  const fixed = [...pinned, ...markedRegions(document), ...points.map((offset): Range => [offset, offset])];
  for (const block of [...blocksTouching(blocks, fixed), ...straysAmong(blocks), ...loneLabelsAmong(blocks)])
    block.pinned = true;
  return nest(blocks);
}
