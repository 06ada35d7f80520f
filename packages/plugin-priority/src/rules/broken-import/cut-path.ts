import type { Files, ImportOutcome, SourceFile } from "@loadlint/core";
import { folderOf } from "@loadlint/rule-kit";

const LONGEST_PATH = 260;
const LOOSE_PATH = /^[\w./-]+(?:[ \\][\w/-]+){1,5}\.\w+/;

/** The existing file that an author named with spaces or backslashes, which no agent reads as one path. */
export function cutPathOf(files: Files, importer: SourceFile, { at }: ImportOutcome): string | undefined {
  const start = at.range[0] + 1;
  const written = LOOSE_PATH.exec(importer.text.slice(start, start + LONGEST_PATH))?.[0];
  if (written === undefined) return undefined;
  const path = files.resolve(folderOf(importer.path), written.replaceAll("\\", "/"));
  return files.stat(path, importer.path) === "file" ? written : undefined;
}
