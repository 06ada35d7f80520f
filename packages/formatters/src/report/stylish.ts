import type { Formatter, FormatterContext, Problem } from "@loadlint/core";
import { countOf, formatNumber } from "@loadlint/rule-kit";
import { type Colors, colorsFor, groupBy, joinBlocks } from "../terminal/layout.ts";
import { printable } from "../terminal/printable.ts";
import { codeFrame } from "./code-frame.ts";
import { MOST_PROBLEMS_PER_FILE, selectProblems } from "./selection.ts";
import { FIX_FLAGS, safestFix, severityColor, summarize } from "./summary.ts";

const MOST_RELATED = 3;

const positionOf = ({ start }: Problem): string => `${start.line}:${start.column}`;

function details(problem: Problem, context: FormatterContext, colors: Colors): string[] {
  const related = problem.related
    .slice(0, MOST_RELATED)
    .map(({ path, start, message }) => `${context.displayPath(path)}:${start.line}: ${message}`);
  if (problem.related.length > MOST_RELATED) {
    related.push(`and ${countOf(problem.related.length - MOST_RELATED, "more place")}`);
  }
  const asides = related.map((line) => colors.dim(printable(line)));
  if (problem.severity !== "error") return asides;

  const fix = safestFix(problem.fixes);
  if (fix) asides.push(colors.dim(`${FIX_FLAGS[fix.safety]}: ${printable(fix.title)}`));
  const aboutWholeFile = problem.range[1] === 0;
  return aboutWholeFile ? asides : [...codeFrame(context.source(problem.path), problem, colors), ...asides];
}

function fileBlock(path: string, problems: Problem[], context: FormatterContext, colors: Colors): string[] {
  const { shown, moreInfo, overLimit } = selectProblems(problems);
  const width = Math.max(...shown.map((problem) => positionOf(problem).length));
  const lines = shown.flatMap((problem) => [
    [
      colors.dim(positionOf(problem).padStart(width + 2)),
      severityColor(problem.severity, colors)(problem.severity.padEnd(5)),
      printable(problem.message),
      colors.dim(printable(problem.rule)),
    ].join("  "),
    ...details(problem, context, colors).map((line) => " ".repeat(width + 11) + line),
  ]);
  const heldBack = [
    overLimit > 0 &&
      `${countOf(overLimit, "more problem")}, past the limit of ${MOST_PROBLEMS_PER_FILE} printed per file`,
    moreInfo > 0 && `${formatNumber(moreInfo)} more info`,
  ].filter(Boolean);
  if (heldBack.length > 0) lines.push(colors.dim(`  … ${heldBack.join(", and ")} (--format json lists all)`));
  return [colors.underline(path === "." ? "(repository)" : printable(context.displayPath(path))), ...lines];
}

/** Problems grouped by file, for a person at a terminal. */
export const stylish: Formatter = (report, context) => {
  const colors = colorsFor(context.color);
  const byFile = groupBy(report.problems, (problem) => problem.path);
  const blocks = [...byFile].map(([path, problems]) => fileBlock(path, problems, context, colors));
  return joinBlocks([...blocks, summarize(report, colors)]);
};
