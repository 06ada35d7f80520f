import type { Problem, Report } from "@loadlint/core";
import { settleChecks } from "@loadlint/core/engine";

/** Accepted problems of one rule, in one file, with one identity. */
export interface BaselineEntry {
  path: string;
  rule: string;
  identity: string;
  /** Left out for 1. */
  count?: number | undefined;
  /** The largest size accepted, for a problem that has one. */
  magnitude?: number | undefined;
}

const keyOf = ({ path, rule, identity }: BaselineEntry | Problem): string => `${path}\0${rule}\0${identity}`;

/** One entry for each key, sorted by it. */
export function mergeEntries(entries: readonly BaselineEntry[]): BaselineEntry[] {
  const merged = new Map<string, BaselineEntry>();
  for (const entry of entries) {
    const { path, rule, identity } = entry;
    const earlier = merged.get(keyOf(entry));
    const count = (earlier ? (earlier.count ?? 1) : 0) + (entry.count ?? 1);
    const sizes = [earlier?.magnitude, entry.magnitude].filter((size) => size !== undefined);
    const magnitude = sizes.length > 0 ? Math.max(...sizes) : undefined;
    merged.set(keyOf(entry), { path, rule, identity, count: count > 1 ? count : undefined, magnitude });
  }
  return [...merged].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, entry]) => entry);
}

/** The entries that accept every problem of a report that is not accepted in some other way. */
export const entriesFor = ({ problems }: Report): BaselineEntry[] =>
  mergeEntries(problems.filter(({ suppressedBy }) => !suppressedBy));

/** Marks the problems that the baseline accepts. `unused` holds the entries that match fewer than they allow. */
export function applyBaseline(
  report: Report,
  entries: readonly BaselineEntry[],
): { report: Report; unused: BaselineEntry[] } {
  if (entries.length === 0) return { report, unused: [] };
  const allowances = new Map(
    mergeEntries(entries).map((entry) => [keyOf(entry), { entry, left: entry.count ?? 1 }]),
  );
  const problems = report.problems.map((problem): Problem => {
    const allowance = allowances.get(keyOf(problem));
    if (problem.suppressedBy || !allowance || allowance.left === 0) return problem;
    allowance.left--;
    const growth = (problem.magnitude ?? 0) - (allowance.entry.magnitude ?? Infinity);
    if (growth <= 0) return { ...problem, suppressedBy: "baseline" };
    return { ...problem, message: `${problem.message} It has grown since the baseline accepted it.` };
  });
  return {
    report: { ...report, problems, checks: settleChecks(report.checks, problems) },
    unused: [...allowances.values()].filter(({ left }) => left > 0).map(({ entry }) => entry),
  };
}
