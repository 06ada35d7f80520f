import type { Range } from "@loadlint/core";

/** The line end that new text in this file should use. */
export const lineEndOf = (text: string): string => /\r\n|\n|\r/.exec(text)?.[0] ?? "\n";

/** The offset of the first character, past any byte order mark. */
export const textStart = (text: string): number => (text.startsWith("\uFEFF") ? 1 : 0);

const isLineEnd = (character: string | undefined): boolean => character === "\n" || character === "\r";

/** The line that holds an offset, without its line end or a byte order mark. */
export function lineAt(text: string, offset: number): Range {
  const first = textStart(text);
  let start = Math.max(offset, first);
  let end = start;
  while (start > first && !isLineEnd(text[start - 1])) start--;
  while (end < text.length && !isLineEnd(text[end])) end++;
  return [start, end];
}

/** Every line, as `lineAt` gives them. */
export function linesOf(text: string): Range[] {
  const lines: Range[] = [];
  let start = textStart(text);
  for (const { 0: lineEnd, index } of text.matchAll(/\r\n|\n|\r/g)) {
    lines.push([start, index]);
    start = index + lineEnd.length;
  }
  if (start < text.length) lines.push([start, text.length]);
  return lines;
}
