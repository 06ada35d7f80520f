import type { Document, Edit, Range } from "@loadlint/core";
import { lineAt, lineEndOf, linesOf } from "@loadlint/rule-kit";
import { folderOf } from "../paths.ts";
import { editable, type Project } from "./project.ts";

const contentLines = (text: string): Range[] =>
  linesOf(text).filter((line) => text.slice(...line).trim() !== "");

const keysOf = (text: string): string[] => contentLines(text).map((line) => text.slice(...line).trimEnd());

/** The context files beside a file that mostly repeat it, such as a CLAUDE.md that a script keeps in step. */
function copiesOf(project: Project, { path, text }: Document): Document[] {
  const neighbours = project.contextFiles.filter((name) => folderOf(name) === folderOf(path));
  const known = new Set(keysOf(text));
  return [...new Set(neighbours.map((name) => project.files.realPath(name)))].flatMap((other) => {
    const copy = other !== path && folderOf(other) === folderOf(path) && editable(project, other);
    if (!copy) return [];
    const keys = keysOf(copy.text);
    return keys.filter((key) => known.has(key)).length * 2 > keys.length ? [copy] : [];
  });
}

/** The edits widened to whole lines, so that each can be recognized in another file. */
function byLines(text: string, edits: readonly Edit[]): Edit[] {
  const widened: Edit[] = [];
  let offset = 0;
  for (const edit of edits) {
    const [start] = lineAt(text, edit.range[0]);
    let last = widened.at(-1);
    if (!last || start > last.range[1]) {
      if (last) last.text += text.slice(offset, last.range[1]);
      widened.push((last = { path: edit.path, range: [start, start], text: "" }));
      offset = start;
    }
    last.text += text.slice(offset, edit.range[0]) + edit.text;
    last.range[1] = lineAt(text, edit.range[1])[1];
    offset = edit.range[1];
  }
  const last = widened.at(-1);
  if (last) last.text += text.slice(offset, last.range[1]);
  return widened;
}

function repeatIn(copy: Document, original: string, edits: readonly Edit[]): Edit[] {
  if (copy.text === original) return edits.map((edit) => ({ ...edit, path: copy.path }));
  const [lines, keys] = [contentLines(copy.text), keysOf(copy.text)];
  const repeated: Edit[] = [];
  let next = 0;
  for (const edit of byLines(original, edits)) {
    const wanted = keysOf(original.slice(...edit.range));
    const found = keys.findIndex(
      (_, at) => at >= next && wanted.every((key, index) => keys[at + index] === key),
    );
    const [first, last] = [lines[found], lines[found + wanted.length - 1]];
    // Past a difference, a later edit could take text away without the pointer that says where it went.
    if (!first || !last) return [];
    const text = edit.text.replace(/\r\n|\n|\r/g, lineEndOf(copy.text));
    repeated.push({ path: copy.path, range: [first[0], last[1]], text });
    next = found + wanted.length;
  }
  return repeated;
}

/** The same edits for each copy of a file that has the same text where they fall, so that it stays a copy. */
export function editsInCopies(project: Project, document: Document, edits: readonly Edit[]): Edit[] {
  const own = edits.filter(({ path }) => path === document.path);
  return copiesOf(project, document).flatMap((copy) => repeatIn(copy, document.text, own));
}
