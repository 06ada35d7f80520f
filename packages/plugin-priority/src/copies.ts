import { posix } from "node:path";
import type { Range, SourceFile } from "@loadlint/core";
import { codexBlocks, linesOf, memoize } from "@loadlint/rule-kit";
import { intendedText } from "./encoding.ts";

/** A line with content, outside any `CODEX-ONLY` block. */
export interface Line {
  range: Range;
  /** Equal for two lines that say the same. */
  key: string;
}

const contentOf = memoize((file: SourceFile) => {
  const text = intendedText(file);
  const blocks = codexBlocks(text).map(({ range }) => range);
  const name = posix.basename(file.path);
  const lines: Line[] = [];
  let next = 0;
  for (const range of linesOf(text)) {
    let kept = "";
    let from = range[0];
    for (let block = blocks[next]; block && block[0] < range[1]; block = blocks[++next]) {
      kept += text.slice(from, Math.max(from, block[0]));
      from = block[1];
      if (block[1] > range[1]) break;
    }
    const key = (kept + text.slice(from, range[1])).trim();
    // A copy that is titled with its own name is still a copy.
    if (key !== "") lines.push({ range, key: key.startsWith("# ") ? key.replace(name, "\0") : key });
  }
  return { lines, keys: new Set(lines.map(({ key }) => key)) };
});

export const contentLines = (file: SourceFile): readonly Line[] => contentOf(file).lines;

/** The lines of `file` that `other` lacks. */
export function linesOnlyIn(file: SourceFile, other: SourceFile): Line[] {
  const { keys } = contentOf(other);
  return contentLines(file).filter(({ key }) => !keys.has(key));
}

/** Whether `other` says all that `file` does. */
export const isCoveredBy = (file: SourceFile, other: SourceFile): boolean =>
  file.text === other.text || linesOnlyIn(file, other).length === 0;

/** Whether half or more of the lines of `copy` are in `original`. A common title or code fence is not enough. */
export function isCopyOf(copy: SourceFile, original: SourceFile): boolean {
  const { keys } = contentOf(original);
  const lines = contentLines(copy);
  const shared = lines.filter(({ key }) => keys.has(key));
  return shared.length * 2 >= lines.length && shared.some(({ key }) => !/^(?:#|```|~~~|---$)/.test(key));
}
