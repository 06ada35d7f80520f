import { posix } from "node:path";
import type { Files, SourceFile } from "@loadlint/core";
import { memoize } from "@loadlint/rule-kit";
import { intendedText } from "./encoding.ts";
import { fileMeantBy, mentionsIn, withoutAsides } from "./mentions.ts";

const SHORT_REFERENCE_LENGTH = 800;
const LINK_TARGET_LENGTH = 260;
const ABOUT_THE_FILES =
  /\b(?:(?:this|that) (?:file|document)|source of truth|canonical|symlink|in sync|duplicat|instructions|guidance|guidelines|(?:read|follow|edit|update) it\b|there\b|here\b)/i;

/** The path that is all a file holds, which is how git checks out a link where links are off. */
export const flattenedTarget = memoize((file: SourceFile): string | undefined => {
  if (file.text.length > LINK_TARGET_LENGTH) return undefined;
  const word = file.text.trim();
  return /^[\w./\\-]+$/.test(word) && /\.(?:md[cx]?|txt|cursorrules)$/i.test(word)
    ? word.replaceAll("\\", "/")
    : undefined;
});

/** Whether `file` has an `@path` for `target`, whether or not any agent expands it. */
export const imports = (files: Files, file: SourceFile, target: SourceFile): boolean =>
  mentionsIn(file).some(({ path }) => fileMeantBy(files, file, path)?.path === target.path);

/** Whether `file` does nothing but send the reader to `target`: each passage names it or is about the files. */
export function onlyRefersTo(file: SourceFile, target: SourceFile): boolean {
  const text = intendedText(file);
  if (text.length > SHORT_REFERENCE_LENGTH) return false;
  const names = [target.path, target.via].map((path) => posix.basename(path).toLowerCase());
  const namesTarget = (passage: string): boolean =>
    names.some((name) => passage.toLowerCase().includes(name));
  const body = withoutAsides(text).trim();
  const passages = body
    .replace(/^#+ .*/gm, "")
    .split(/\n\s*\n|\n(?=\s*(?:[-*+]|\d+\.) )/)
    .filter((passage) => /[^\s*_=-]/.test(passage));
  if (passages.length === 0) return namesTarget(body);
  return (
    passages.some(namesTarget) &&
    passages.every(
      (passage) => namesTarget(passage) || ABOUT_THE_FILES.test(passage) || /:\s*$/.test(passage),
    )
  );
}

/** A pointer imports its target, and may then add lines of its own, or is only a short reference to it. */
export const pointsTo = (files: Files, file: SourceFile, target: SourceFile): boolean =>
  imports(files, file, target) || onlyRefersTo(file, target);
