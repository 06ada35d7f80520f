import type { Document, Fix, Range } from "@loadlint/core";
import { wholeLines } from "@loadlint/prose";
import { lineEndOf } from "@loadlint/rule-kit";

/** All that a stamp may hold and still be about the whole file. */
const ONLY_A_STAMP =
  /^(?:(?:this )?(?:file|document) (?:was )?)?(?:last[ _-]?)?(?:updated?|modified|edited|revised|reviewed|generated|refreshed|synced|verified)(?: on| at)?[ :]+(?:[\d\s,./:+-]|t(?=\d)|z\b|utc|st|nd|rd|th|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*)+(?:by [\w @.-]{1,40})?$/;

/** Whether a block added after this text would be swallowed by an open fence, comment or tag. */
function endsOpen({ tree, text }: Document): boolean {
  const last = tree.children.at(-1);
  if (last?.type === "html") return !/(?:-->|<\/\w+>)\s*$/.test(last.value);
  if (last?.type !== "code") return false;
  const source = text.slice(last.position?.start.offset, last.position?.end.offset).trim();
  const fence = /^(?:`{3,}|~{3,})/.exec(source)?.[0];
  return fence !== undefined && !(source.includes("\n") && source.endsWith(fence));
}

/** Moves a date stamp to the end, if it is a block of its own that speaks for the whole file. */
export function moveStamp(document: Document, line: Range, words: string): Fix[] {
  const { text, tree, path } = document;
  const blocks = tree.children;
  const index = blocks.findIndex((block) => document.span(block).range[1] > line[0]);
  const stamp = blocks[index];
  if (!stamp || !["paragraph", "html", "blockquote"].includes(stamp.type) || !ONLY_A_STAMP.test(words))
    return [];
  const [start, end] = document.span(stamp).range;
  if (start < line[0] || end > line[1] || endsOpen(document)) return [];

  const before = blocks.slice(0, index);
  const [previous, next] = [blocks[index - 1], blocks[index + 1]];
  const datesOneSection = before.filter(({ type }) => type === "heading").length > 1;
  const isInMarkedRegion = before.some(
    (block) => block.type === "html" && /begin|start|^<(?!!)/i.test(block.value),
  );
  // Without it, two lists would become one, or a rule at the top would open front matter.
  const separates =
    previous?.type === "list" ||
    (previous === undefined && next?.type === "thematicBreak") ||
    (previous !== undefined &&
      previous.type !== "heading" &&
      next?.position?.start.line === (stamp.position?.end.line ?? 0) + 1);
  if (datesOneSection || isInMarkedRegion || separates) return [];

  const lineEnd = lineEndOf(text);
  const source = text.slice(...line);
  const endsLine = /[\r\n]$/.test(text.slice(-1));
  const gap = text.endsWith(lineEnd + lineEnd) ? "" : lineEnd;
  const appended = endsLine ? gap + source + lineEnd : lineEnd + lineEnd + source;
  return [
    {
      title: "Move the stamp to the end of the file",
      safety: "safe",
      edits: [
        { path, range: wholeLines(text, line), text: "" },
        { path, range: [text.length, text.length], text: appended },
      ],
    },
  ];
}
