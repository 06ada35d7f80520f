import type { Document, Edit, Range } from "@loadlint/core";
import { folderOf, lineAt, lineEndOf, linesOf } from "@loadlint/kit";
import { editable } from "./obstacles.ts";
import type { Project } from "./project.ts";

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

/** An edit widened to whole lines, so that it can be recognized in another file. */
interface LineEdit {
  range: Range;
  text: string;
  /** It only takes text away, and the pointer to that text is in another edit. */
  isRemoval: boolean;
}

function byLines(text: string, edits: readonly Edit[]): LineEdit[] {
  const groups: Edit[][] = [];
  let reach = -1;
  for (const edit of edits) {
    if (edit.range[0] > reach) groups.push([]);
    groups.at(-1)?.push(edit);
    reach = lineAt(text, edit.range[1])[1];
  }
  return groups.map((group) => {
    const [start] = lineAt(text, group[0]?.range[0] ?? 0);
    let [written, offset] = ["", start];
    for (const edit of group)
      [written, offset] = [written + text.slice(offset, edit.range[0]) + edit.text, edit.range[1]];
    const [, end] = lineAt(text, offset);
    const isRemoval = group.every((edit) => edit.text.trim() === "");
    return { range: [start, end], text: written + text.slice(offset, end), isRemoval };
  });
}

/** How many of a copy's lines from `at` on are among those wanted, in order. A copy may lack some. */
function matchedFrom(keys: readonly string[], at: number, wanted: readonly string[]): number {
  if (keys[at] !== wanted[0]) return 0;
  return wanted.reduce((count, key) => count + (keys[at + count] === key ? 1 : 0), 0);
}

function repeatIn(copy: Document, original: string, edits: readonly Edit[]): Edit[] {
  if (copy.text === original) return edits.map((edit) => ({ ...edit, path: copy.path }));
  const [lines, keys] = [contentLines(copy.text), keysOf(copy.text)];
  const lineEdits = byLines(original, edits);
  let next = 0;
  const repeated = lineEdits.flatMap((edit): LineEdit[] => {
    const wanted = keysOf(original.slice(...edit.range));
    const [following] = keysOf(original.slice(edit.range[1]));
    const found = keys.findIndex((_, at) => {
      const count = at < next ? 0 : matchedFrom(keys, at, wanted);
      const after = keys[at + count];
      return count === wanted.length || (count > 1 && (after === following || after === undefined));
    });
    const end = found + matchedFrom(keys, found, wanted);
    const [first, last] = [lines[found], lines[end - 1]];
    if (!first || !last) return [];
    next = end;
    return [{ ...edit, range: [first[0], last[1]] }];
  });
  return repeated
    .filter(({ isRemoval }) => !isRemoval || repeated.length === lineEdits.length)
    .map(({ range, text }) => ({
      path: copy.path,
      range,
      text: text.replace(/\r\n|\n|\r/g, lineEndOf(copy.text)),
    }));
}

/** The same edits for each copy of a file, wherever it has the same text, so that it stays a copy. */
export function editsInCopies(project: Project, document: Document, edits: readonly Edit[]): Edit[] {
  const own = edits.filter(({ path }) => path === document.path).sort((a, b) => a.range[0] - b.range[0]);
  return copiesOf(project, document).flatMap((copy) => repeatIn(copy, document.text, own));
}
