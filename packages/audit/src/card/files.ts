import type { Problem, Severity } from "@loadlint/core";
import {
  characterCount,
  fateTable,
  fileFates,
  groupBy,
  isTakenUp,
  stretchesOf,
} from "@loadlint/formatters/parts";
import { entryOf, type Evidence } from "./evidence.ts";
import type { FileRow, FileText, LostText } from "./types.ts";

/** Those that an agent knows of, and those that only look like context. */
export function fileRowsOf(evidence: Evidence): FileRow[] {
  const unread = evidence.of("priority/unread-file").map(({ path }) => path);
  return fateTable(evidence.atRoot, [...evidence.report.files, ...unread]).map((row) => ({
    ...row,
    characters: characterCount(evidence.outline(row.realPath).text),
  }));
}

function lossesByFile(evidence: Evidence): Map<string, LostText[]> {
  const losses = new Map<string, LostText & { path: string }>();
  for (const snapshot of evidence.atRoot) {
    for (const file of fileFates(snapshot)) {
      const path = file.outcome.realPath;
      for (const { fate, range } of stretchesOf(file)) {
        if (fate === "kept") continue;
        const key = [fate, ...range, path].join(" ");
        const loss = losses.get(key) ?? { path, fate, range, agents: [] };
        if (!loss.agents.includes(snapshot.title)) loss.agents.push(snapshot.title);
        losses.set(key, loss);
      }
    }
  }
  return groupBy(losses.values(), ({ path }) => path);
}

/** The audit's thresholds raise all advice on wording to a warning, which would drown the real ones. */
const weightOf = ({ rule, severity }: Problem): Severity =>
  severity === "warn" && /^(?:lints|rubric)\//.test(rule) ? "info" : severity;

/** A file outside the repository is personal, and the page is made to be passed around. */
const isInRepository = (path: string): boolean => !/^(?:\.$|~\/|\.\.\/)/.test(path);

export function textsOf(evidence: Evidence, files: readonly FileRow[]): FileText[] {
  const losses = lossesByFile(evidence);
  const problems = groupBy(evidence.problems, ({ path }) => path);
  const outcomes = evidence.report.snapshots.flatMap((snapshot) => snapshot.files);
  const read = new Set(outcomes.filter(isTakenUp).map(({ realPath }) => realPath));
  return [...new Set([...files.map(({ realPath }) => realPath), ...problems.keys()])]
    .filter(isInRepository)
    .map((path) => ({
      path,
      text: evidence.outline(path).text,
      isRead: read.has(path),
      losses: losses.get(path) ?? [],
      notes: (problems.get(path) ?? []).map((problem) => ({
        ...entryOf(problem),
        range: problem.range,
        severity: weightOf(problem),
      })),
    }))
    .filter(({ text }) => text !== "");
}
