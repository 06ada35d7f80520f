import type { Problem } from "@loadlint/core";

const MOST_INFO_PER_FILE = 5;
export const MOST_PROBLEMS_PER_FILE = 50;

export const SEVERITY_RANK = { error: 0, warn: 1, info: 2 } as const;

/** At most `most` problems: one of each rule, then the gravest. Their order is kept. */
function choose(problems: readonly Problem[], most: number): readonly Problem[] {
  if (problems.length <= most) return problems;
  const gravestFirst = problems.toSorted((a, b) => SEVERITY_RANK[a.severity] - SEVERITY_RANK[b.severity]);
  const firstOfRule = new Map<string, Problem>();
  for (const problem of gravestFirst) {
    if (!firstOfRule.has(problem.rule)) firstOfRule.set(problem.rule, problem);
  }
  const chosen = new Set([...new Set([...firstOfRule.values(), ...gravestFirst])].slice(0, most));
  return problems.filter((problem) => chosen.has(problem));
}

/** Which of one file's problems to print, and how many each limit holds back. */
export function selectProblems(problems: readonly Problem[]): {
  shown: readonly Problem[];
  moreInfo: number;
  overLimit: number;
} {
  const info = problems.filter((problem) => problem.severity === "info");
  const shownInfo = new Set(choose(info, MOST_INFO_PER_FILE));
  const candidates = problems.filter((problem) => problem.severity !== "info" || shownInfo.has(problem));
  const shown = choose(candidates, MOST_PROBLEMS_PER_FILE);
  return { shown, moreInfo: info.length - shownInfo.size, overLimit: candidates.length - shown.length };
}
