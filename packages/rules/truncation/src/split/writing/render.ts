import type { Document, Range } from "@loadlint/core";
import { lineEndOf } from "@loadlint/kit";
import type { Nodes } from "mdast";
import { endOf, startOf } from "../outline/nodes.ts";
import type { Block } from "../outline/types.ts";
import { unclosedEnd } from "../outline/wrappers.ts";
import type { Links } from "./links.ts";
import type { Page } from "./pages.ts";
import { addressOf } from "./urls.ts";

/** A stretch of the old file, or new text. */
export type Piece = Range | string;

function withLinksRebased(
  text: string,
  [start, end]: Range,
  marks: readonly Nodes[],
  rebase: (url: string) => string,
): Piece[] {
  const addresses = marks
    .flatMap((mark) => {
      const range = "url" in mark && addressOf(text, mark);
      return range && range[0] >= start && range[1] <= end ? [range] : [];
    })
    .sort((a, b) => a[0] - b[0]);
  const pieces: Piece[] = [];
  for (const range of addresses) {
    const url = rebase(text.slice(...range));
    if (url === text.slice(...range)) continue;
    pieces.push([start, range[0]], url);
    start = range[1];
  }
  return [...pieces, [start, end]];
}

/** Neighbours keep the gap that they had. */
function gapBetween(text: string, before: Block | undefined, block: Block, blankLine: string): Piece {
  const gap: Range | undefined = before && [before.range[1], block.range[0]];
  return gap && gap[0] <= gap[1] && !/\S/.test(text.slice(...gap)) ? gap : blankLine;
}

/** The text of a page, without a final line end. */
export function render(document: Document, page: Page, links: Links): Piece[] {
  const { text } = document;
  const lineEnd = lineEndOf(text);
  const blankLine = lineEnd + lineEnd;
  const rebased = (range: Range, marks: readonly Nodes[]) =>
    withLinksRebased(text, range, marks, (url) => links.rebase(url, page.path));

  const entries = [...page.entries];
  const definitions = links
    .definitionsMissingFrom(page)
    .map((node) => textOf(text, rebased([startOf(node), endOf(node)], [node])));
  const isOpen = page.path === document.path && unclosedEnd(document).length > 0;
  if (definitions.length > 0)
    entries.splice(isOpen ? -1 : entries.length, 0, { paragraph: definitions.join(lineEnd) });

  const pieces: Piece[][] = [];
  let before: Block | undefined;
  for (const entry of entries) {
    // A formatter that passes over the file may check the page, and wants a blank line around each heading.
    const types = [before?.node.type, "block" in entry && entry.block.node.type];
    if (page.path !== document.path && types.includes("heading")) before = undefined;
    if (pieces.length > 0)
      pieces.push(["block" in entry ? gapBetween(text, before, entry.block, blankLine) : blankLine]);
    if (!("block" in entry)) {
      pieces.push(["title" in entry ? `${"#".repeat(entry.depth)} ${entry.title}` : entry.paragraph]);
      before = undefined;
      continue;
    }
    const { range, node, marks } = entry.block;
    const level =
      node.type === "heading" ? (/^#+(?= )/.exec(text.slice(range[0], range[0] + 7))?.[0].length ?? 0) : 0;
    if (level === 0 || entry.shift === 0) pieces.push(rebased(range, marks));
    else {
      const hashes = "#".repeat(Math.min(Math.max(level + entry.shift, 1), 6));
      pieces.push([hashes, ...rebased([range[0] + level, range[1]], marks)]);
    }
    before = entry.block;
  }
  return pieces.flat();
}

export const textOf = (text: string, pieces: readonly Piece[]): string =>
  pieces.map((piece) => (typeof piece === "string" ? piece : text.slice(...piece))).join("");
