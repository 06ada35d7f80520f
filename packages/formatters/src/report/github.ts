import type { Formatter, Problem } from "@loadlint/core";
import { colorsFor, joinBlocks } from "../terminal/layout.ts";
import { printable } from "../terminal/printable.ts";
import { SEVERITY_RANK } from "./selection.ts";
import { summarize } from "./summary.ts";

const COMMANDS = { error: "error", warn: "warning", info: "notice" };

const escapeMessage = (text: string): string => printable(text).replaceAll("%", "%25");

const escapeProperty = (text: string): string =>
  escapeMessage(text).replaceAll(":", "%3A").replaceAll(",", "%2C");

function placeProperties({ path, start, end }: Problem): string[] {
  const lines = [`file=${escapeProperty(path)}`, `line=${start.line}`, `endLine=${end.line}`];
  // GitHub takes columns only within one line.
  return start.line === end.line ? [...lines, `col=${start.column}`, `endColumn=${end.column}`] : lines;
}

function annotation(problem: Problem): string {
  const inRepository = !/^(?:\.$|~\/|\.\.\/)/.test(problem.path);
  const properties = [
    ...(inRepository ? placeProperties(problem) : []),
    `title=${escapeProperty(problem.rule)}`,
  ];
  // The job's log shows the message without its properties.
  const place = problem.path === "." ? "" : `${problem.path}:${problem.start.line}: `;
  return `::${COMMANDS[problem.severity]} ${properties.join(",")}::${escapeMessage(place + problem.message)}\n`;
}

/** Workflow commands, which GitHub Actions turns into annotations. Errors lead, since it shows only so many. */
export const github: Formatter = (report) =>
  report.problems
    .toSorted((a, b) => SEVERITY_RANK[a.severity] - SEVERITY_RANK[b.severity])
    .map(annotation)
    .join("") + joinBlocks([summarize(report, colorsFor(false))]);
