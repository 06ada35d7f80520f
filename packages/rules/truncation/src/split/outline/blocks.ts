import type { Document, Range } from "@loadlint/core";
import { lineAt } from "@loadlint/kit";
import type { Paragraph, RootContent } from "mdast";
import { endOf, nodesOf, startOf } from "./nodes.ts";
import type { Block } from "./types.ts";

/** A sentence that ends in a colon, or a bold line that serves as a heading. */
const INTRODUCES = /[:：][*_]*$|^\*\*[^*\n]+\*\*$/;
/** A few words that are no sentence. */
const LABEL = /^.{0,60}[\p{L}\p{N})]$/u;

const LABELS_PER_HEADING = 3;

/** The end of the last line with content before an offset. */
function contentEndBefore(text: string, offset: number): number {
  while (offset > 0 && " \t\r\n".includes(text[offset - 1] ?? "")) offset--;
  return lineAt(text, offset)[1];
}

/** In a file that has hardly any headings, the bold lines that serve as such, made into headings of the least rank. */
function withLabelsAsHeadings(text: string, nodes: readonly RootContent[]): readonly RootContent[] {
  const isLabel = (node: RootContent): node is Paragraph =>
    node.type === "paragraph" &&
    /^\*\*[^*\r\n]{2,120}[^*.:!：]\*\*$/.test(text.slice(startOf(node), endOf(node)));
  const headings = nodes.filter(({ type }) => type === "heading");
  if (nodes.filter(isLabel).length < Math.max(1, headings.length) * LABELS_PER_HEADING) return nodes;
  return nodes.map((node) => (isLabel(node) ? { ...node, type: "heading", depth: 6 } : node));
}

/** Whether a node would make no sense apart from the one before it. */
function leansOn(text: string, node: RootContent, before: RootContent): boolean {
  if (node.type === "heading" || before.type === "heading" || before.type === "yaml") return false;
  if (node.type === "code") return true;
  if (before.type !== "paragraph") return false;
  const words = text.slice(startOf(before), endOf(before));
  return INTRODUCES.test(words) || (node.type === "list" && LABEL.test(words));
}

/** From each numbered list to the one that takes its numbering up again, after a paragraph or some code. */
function resumedLists(nodes: readonly RootContent[]): Range[] {
  let last: RootContent | undefined;
  return nodes.flatMap((node): Range[] => {
    if (node.type === "heading") last = undefined;
    if (node.type !== "list" || !node.ordered) return [];
    const from = (node.start ?? 1) > 1 ? last : undefined;
    last = node;
    return from ? [[startOf(from), startOf(node)]] : [];
  });
}

function assignMarks({ tree }: Document, blocks: readonly Block[]): void {
  let index = 0;
  for (const mark of nodesOf(
    tree,
    "heading",
    "link",
    "image",
    "definition",
    "linkReference",
    "imageReference",
  )) {
    while ((blocks[index + 1]?.range[0] ?? Infinity) <= startOf(mark)) index++;
    blocks[index]?.marks.push(mark);
  }
}

/** Parts a file into blocks, which between them hold every line with content. None starts inside `unbroken`. */
export function readBlocks(document: Document, unbroken: readonly Range[]): Block[] {
  const { text, tree } = document;
  const nodes = withLabelsAsHeadings(text, tree.children);
  const isUnbroken = new Uint8Array(text.length + 1);
  for (const [start, end] of [...unbroken, ...resumedLists(nodes)]) isUnbroken.fill(1, start + 1, end + 1);

  const blocks: Block[] = [];
  for (const [index, node] of nodes.entries()) {
    const [start] = lineAt(text, startOf(node));
    const [before, previous] = [nodes[index - 1], blocks.at(-1)];
    if (before && previous) {
      if (start <= previous.range[0] || isUnbroken[start] || leansOn(text, node, before)) continue;
      previous.range[1] = contentEndBefore(text, start);
    }
    blocks.push({ range: [start, start], node, marks: [], pinned: false });
  }
  const last = blocks.at(-1);
  if (last) last.range[1] = contentEndBefore(text, text.length);
  assignMarks(document, blocks);
  return blocks;
}
