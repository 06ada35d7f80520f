import type { Document, Prose, Range, Span } from "@loadlint/core";
import type { InlineCode, PhrasingContent, Text } from "mdast";

/** The inline content of a block as one string. */
export interface Inline {
  /** A wrapped line ends in `\n`, and a line that the author broke on purpose in `\r`. */
  text: string;
  code: Range[];
  bold: Range[];
  links: Range[];
  leaves: { node: Text | InlineCode; start: number; end: number; prose?: Prose }[];
}

function append(inline: Inline, nodes: readonly PhrasingContent[], withLeaves: boolean): void {
  for (const node of nodes) {
    const start = inline.text.length;
    if (node.type === "text" || node.type === "inlineCode") {
      inline.text += node.value.includes("\r") ? node.value.replace(/\r\n?/g, "\n") : node.value;
      if (withLeaves) inline.leaves.push({ node, start, end: inline.text.length });
      if (node.type === "inlineCode") inline.code.push([start, inline.text.length]);
    } else if (node.type === "break" || (node.type === "html" && /^<br\b/i.test(node.value))) {
      inline.text += "\r";
    } else if ("children" in node) {
      append(inline, node.children, withLeaves);
      const range: Range = [start, inline.text.length];
      if (node.type === "strong") inline.bold.push(range);
      else if (node.type === "link" || node.type === "linkReference") inline.links.push(range);
    }
  }
}

/** Only `locate` needs the leaves, and few blocks are ever located. */
export function readInline(nodes: readonly PhrasingContent[], withLeaves: boolean): Inline {
  const inline: Inline = { text: "", code: [], bold: [], links: [], leaves: [] };
  append(inline, nodes, withLeaves);
  return inline;
}

/** The index of the first leaf that ends after an offset, or of the last leaf. */
function leafAt({ leaves }: Inline, offset: number): number {
  let low = 0;
  let high = leaves.length - 1;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (leaves[middle]!.end > offset) high = middle;
    else low = middle + 1;
  }
  return low;
}

function locateCharacter(document: Document, inline: Inline, offset: number): Range {
  const leaf = inline.leaves[leafAt(inline, offset)]!;
  const { node, start, end } = leaf;
  if (node.type === "inlineCode") return document.span(node).range;
  const inLeaf = Math.min(Math.max(offset, start), end - 1) - start;
  return (leaf.prose ??= document.prose(node)).locate([inLeaf, inLeaf + 1]).range;
}

/** The source of a range of the text, which has at least one leaf. A code span is taken whole. */
export function locate(document: Document, inline: Inline, [start, end]: Range): Span {
  const first = locateCharacter(document, inline, start);
  const last = end > start ? locateCharacter(document, inline, end - 1)[1] : first[0];
  return { path: document.path, range: [first[0], last] };
}
