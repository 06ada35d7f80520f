import fs from "node:fs";
import { pathToFileURL } from "node:url";
import type { Problem } from "@loadlint/core";
import { LineIndex } from "@loadlint/core/engine";
import { rulePagePath } from "@loadlint/node/host";
import { type Diagnostic, DiagnosticSeverity, DiagnosticTag, Range } from "vscode-languageserver";
import type { Analysis } from "./analysis.ts";
import type { SetupFault } from "./setup.ts";

const SOURCE = "loadlint";
const MOST_PER_FILE = 1000;

const SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warn: DiagnosticSeverity.Warning,
  info: DiagnosticSeverity.Information,
};

const pages = new Map<string, string | undefined>();

/** Where a rule is explained: a plugin's own address, or the page that ships with loadlint. */
export function pageOf(rule: string, { report }: Analysis): string | undefined {
  if (!pages.has(rule)) {
    const file = rulePagePath(rule);
    pages.set(rule, file && pathToFileURL(file).href);
  }
  return pages.get(rule) ?? report.checks.find((check) => check.rule === rule)?.url;
}

export function diagnosticOf(problem: Problem, analysis: Analysis): Diagnostic {
  const href = pageOf(problem.rule, analysis);
  const relatedInformation = problem.related.map(({ path, range, message }) => ({
    location: { uri: analysis.uriOf(path), range: analysis.rangeOf(path, range) },
    message,
  }));
  return {
    source: SOURCE,
    code: problem.rule,
    severity: SEVERITIES[problem.severity],
    message: problem.message,
    range: analysis.rangeOf(problem.path, problem.range),
    ...(href && { codeDescription: { href } }),
    ...(relatedInformation.length > 0 && { relatedInformation }),
  };
}

/** Hints that grey out lost text. A squiggle over all of it would bury the problems inside. */
function greyedOut(problems: readonly Problem[], analysis: Analysis): Diagnostic[] {
  const hints = new Map<string, Diagnostic>();
  for (const { rule, path, range: cause, message, lost, seenBy } of problems) {
    for (const range of lost) {
      if (hints.has(String(range))) continue;
      const titles = [...new Set(seenBy.map(({ agent }) => agent))].map(
        (id) => analysis.report.snapshots.find(({ agent }) => agent === id)?.title ?? id,
      );
      hints.set(String(range), {
        source: SOURCE,
        code: rule,
        severity: DiagnosticSeverity.Hint,
        tags: [DiagnosticTag.Unnecessary],
        message: `This text does not reach ${titles.join(" or ") || "any agent"}.`,
        range: analysis.rangeOf(path, range),
        relatedInformation: [
          { location: { uri: analysis.uriOf(path), range: analysis.rangeOf(path, cause) }, message },
        ],
      });
    }
  }
  return [...hints.values()];
}

export function diagnosticsOf(path: string, analysis: Analysis): Diagnostic[] {
  const all = analysis.problemsIn(path);
  const problems =
    all.length > MOST_PER_FILE
      ? all.toSorted((a, b) => SEVERITIES[a.severity] - SEVERITIES[b.severity]).slice(0, MOST_PER_FILE)
      : all;
  return [...problems.map((problem) => diagnosticOf(problem, analysis)), ...greyedOut(problems, analysis)];
}

/** The place that a fault's message gives, or else the first use of the name that it quotes. */
function rangeOfFault({ file, message }: SetupFault): Range {
  const [, line, column] = /^\S+?:(\d+):(\d+): /.exec(message) ?? [];
  if (line) return Range.create(Number(line) - 1, Number(column) - 1, Number(line) - 1, Number(column));
  const name = /"([^"]+)"/.exec(message)?.[1] ?? /([^\s.]+): [^:]*$/.exec(message)?.[1] ?? "";
  const text = fs.statSync(file, { throwIfNoEntry: false })?.isFile() ? fs.readFileSync(file, "utf8") : "";
  const offset = text.indexOf(name);
  if (offset < 0) return Range.create(0, 0, 0, 0);
  const start = new LineIndex(text).position(offset);
  return Range.create(start.line - 1, start.column - 1, start.line - 1, start.column - 1 + name.length);
}

export function diagnosticOfFault(fault: SetupFault): Diagnostic {
  let range = Range.create(0, 0, 0, 0);
  try {
    range = rangeOfFault(fault);
  } catch {
    // The message already says that the file cannot be read.
  }
  return { source: SOURCE, severity: DiagnosticSeverity.Error, message: fault.message, range };
}
