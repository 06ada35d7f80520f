import type { Snippet } from "./passages.ts";

/** One name in a drawing of folders. */
export interface DrawnEntry extends Snippet {
  /** The rest of its line. */
  remark: string;
  children: DrawnEntry[];
}

const BRANCH = /[├└┣┗╰]|[|`+\\]--/;
const INDENT = /^(?:[|`+\\]-{1,4}|[\s|\u2500-\u257F]|[-*] |(?:📁|📂|📄) ?){0,200}/;
const MOST_DEPTH = 40;

/** The top entries of a drawing made with branch characters or by indentation. None if the lines are not one. */
export function parseTreeDrawing(lines: readonly Snippet[]): DrawnEntry[] {
  if (!lines.some(({ text }) => BRANCH.test(text) || /^\s*[^\s/]\S*\/(?:\s|$)/.test(text))) return [];
  const roots: DrawnEntry[] = [];
  const open: { column: number; entry: DrawnEntry }[] = [];
  let branchColumn = Infinity;
  for (const { text, start } of lines) {
    const indent = INDENT.exec(text)?.[0] ?? "";
    const name = /^\S+/.exec(text.slice(indent.length))?.[0];
    if (!name || /^(?:#|\/\/|<?-|[←→]|\((?![\w.-]+\)(?:\/|$)))/.test(name)) continue;
    const branch = indent.search(BRANCH);
    // Under a branch, an indented line without one carries on the remark above.
    if (branch < 0 && indent.length > branchColumn) continue;
    branchColumn = branch < 0 ? Infinity : branch;
    const column = branch < 0 ? indent.length : branch + 0.5;
    while ((open.at(-1)?.column ?? -1) >= column) open.pop();
    if (open.length >= MOST_DEPTH) continue;
    const remark = text.slice(indent.length + name.length);
    const entry: DrawnEntry = { text: name, start: start + indent.length, remark, children: [] };
    (open.at(-1)?.entry.children ?? roots).push(entry);
    open.push({ column, entry });
  }
  return roots;
}
