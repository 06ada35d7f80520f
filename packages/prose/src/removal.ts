import type { Range } from "@loadlint/core";
import { lineAt, textStart } from "@loadlint/rule-kit";
import type { Nodes } from "mdast";
import type { Sentence } from "./types.ts";

const lineEndAt = (text: string, offset: number): number =>
  text.startsWith("\r\n", offset) ? 2 : Number(offset < text.length);

const lineEndBefore = (text: string, offset: number): number =>
  text.endsWith("\r\n", offset) ? 2 : Number(offset > textStart(text));

/** What to delete to take out the lines that hold a range, leaving no doubled blank line. */
export function wholeLines(text: string, [from, to]: Range): Range {
  let [start] = lineAt(text, from);
  let [, end] = lineAt(text, to);
  const above = start - lineEndBefore(text, start);
  const blankAbove = above === start || text.slice(...lineAt(text, above)).trim() === "";
  end += lineEndAt(text, end);
  const below = lineAt(text, end);
  if (!blankAbove) return [start, end];
  if (end === text.length) start = above === start ? start : lineAt(text, above)[0];
  else if (text.slice(...below).trim() === "") end = below[1] + lineEndAt(text, below[1]);
  return [start, end];
}

function rangeOf({ position }: Nodes): Range {
  return [position?.start.offset ?? 0, position?.end.offset ?? 0];
}

/** What to delete from the file's text to take out a sentence, or nothing if that would break the markup around it. */
export function removalOf(text: string, sentence: Sentence): Range | undefined {
  const { block } = sentence;
  if (block.kind === "cell" || block.kind === "heading") return undefined;
  if (block.sentences.length === 1) {
    if (block.children.length > 0 || block.introducesCode || (block.item?.children.length ?? 1) > 1)
      return undefined;
    if (block.node.children.some((child) => child.type === "html" || child.type === "image"))
      return undefined;
    const [start] = rangeOf(block.item ?? block.node);
    const standsAlone = text.slice(lineAt(text, start)[0], start).trim() === "";
    return standsAlone ? wholeLines(text, [start, rangeOf(block.node)[1]]) : undefined;
  }
  const [start, end] = sentence.span().range;
  const next = block.sentences[sentence.index + 1];
  const range: Range = next
    ? [start, next.span().range[0]]
    : [block.sentences[sentence.index - 1]!.span().range[1], end];
  const cutsMarkup = block.node.children.some((child) => {
    const [from, to] = rangeOf(child);
    return child.type !== "text" && range.some((edge) => from < edge && edge < to);
  });
  return cutsMarkup ? undefined : range;
}
