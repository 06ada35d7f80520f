import type { Document } from "../markdown/types.ts";
import { startOf, walkTree } from "../markdown/walk.ts";
import type { Problem } from "../plugins/report.ts";
import type { Span } from "../text/types.ts";

/** A `<!-- loadlint-… -->` comment. */
export interface Directive {
  /** What follows `loadlint-`, which may be no known kind. */
  kind: string;
  /** None means every content rule. */
  rules: string[];
  at: Span;
  /** The line that a `disable-line` or `disable-next-line` is about. */
  line: number;
}

export const DIRECTIVE_KINDS = ["disable", "enable", "disable-line", "disable-next-line"];

/** In a block quote, each further line of a comment starts with `>`. */
const COMMENT = /<!--[\s>]{0,40}loadlint-([\w-]{1,40})((?:[^<>]|(?<=[\r\n][ \t>]{0,40})>){0,2000}?)-->/g;

/** Only HTML nodes are read, so a directive shown as code does nothing. */
export function readDirectives(document: Document): Directive[] {
  const { path, text } = document;
  const directives: Directive[] = [];
  if (!text.includes("loadlint-")) return directives;
  walkTree(document.tree, (node) => {
    if (node.type !== "html") return;
    for (const match of text.slice(...document.span(node).range).matchAll(COMMENT)) {
      const [comment, kind = "", list = ""] = match;
      const start = startOf(node) + match.index;
      const end = start + comment.length;
      const target = kind === "disable-next-line" ? nextLineWithText(text, end) : start;
      const rules = list.split(/[\s,>]+/).filter(Boolean);
      directives.push({
        kind,
        rules,
        at: { path, range: [start, end] },
        line: document.position(target).line,
      });
    }
  });
  return directives;
}

/** Formatters put a blank line after a comment, and directives can be stacked, so both are passed over. */
function nextLineWithText(text: string, offset: number): number {
  const gap = /[^\r\n]{0,2000}(?:[\s>]|<!--\s*loadlint-disable-next-line[^<>]{0,2000}-->){0,200}/y;
  gap.lastIndex = offset;
  return gap.test(text) ? gap.lastIndex : offset;
}

/** The directive that silences a problem, if one does. */
export function directiveFor(problem: Problem, directives: readonly Directive[]): Directive | undefined {
  let open: Directive | undefined;
  for (const directive of directives) {
    const { kind, rules, line, at } = directive;
    if (at.range[0] > problem.range[0] && line > problem.start.line) break;
    if (rules.length > 0 && !rules.includes(problem.rule)) continue;
    if (kind.endsWith("-line")) {
      if (line === problem.start.line) return directive;
    } else if (at.range[0] <= problem.range[0]) open = kind === "disable" ? directive : undefined;
  }
  return open;
}
