import type { Block } from "./types.ts";

/** The blocks that introduce a block, nearest first: its parent item, that item's parent, and the lead-in. */
export function ancestorsOf(block: Block): Block[] {
  const ancestors: Block[] = [];
  for (let parent = block.parent; parent; parent = parent.parent) ancestors.push(parent);
  return ancestors;
}

/** Enough for any real item, and it keeps a rule that reads each block's context linear. */
const MOST_OF_A_KIND = 50;

/** The other blocks that a block is read with: the rest of its item or row, its children and its ancestors. */
export function contextOf(block: Block): Block[] {
  return [
    ...block.unit.slice(0, MOST_OF_A_KIND).filter((other) => other !== block),
    ...block.children.slice(0, MOST_OF_A_KIND),
    ...ancestorsOf(block),
  ];
}
