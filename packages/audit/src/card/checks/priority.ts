import type { Problem, Snapshot } from "@loadlint/core";
import { groupBy } from "@loadlint/formatters/parts";
import { countOf } from "@loadlint/rule-kit";
import type { Evidence } from "../evidence.ts";
import { clauses, filesOf, placesOf } from "../phrases.ts";
import { startupOf } from "../startup.ts";
import { type Result, result } from "./result.ts";

function hidden(problems: readonly Problem[]): string {
  const groups = groupBy(problems, ({ data }) => `${data.winner}\0${data.agents}`);
  return clauses(
    [...groups.values()].map((losers) => {
      const { winner, agents } = losers[0]?.data ?? {};
      return `${winner} hides ${filesOf(losers)} from ${agents}`;
    }),
  );
}

const PHRASES: Record<string, (problems: readonly Problem[]) => string> = {
  "priority/unreadable-file": (problems) => `unreadable: ${filesOf(problems)}`,
  "priority/shadowed-file": hidden,
  "priority/drift": (problems) => `drifted from AGENTS.md: ${filesOf(problems)}`,
  "priority/unread-file": (problems) => `not read: ${filesOf(problems)}`,
  "priority/broken-import": (problems) =>
    `${countOf(problems.length, "broken import")} (${placesOf(problems)})`,
  "priority/inert-import": (problems) =>
    `${countOf(problems.length, "import")} not expanded (${placesOf(problems)})`,
};

export const PRIORITY_RULES = Object.keys(PHRASES);

function winnerOf(hermes: Snapshot | undefined): string | undefined {
  const winner = hermes && startupOf(hermes).files.at(-1);
  return winner && `${winner} wins`;
}

/** H2: which file wins, and what that costs. */
export function priority(evidence: Evidence): Result {
  const problems = evidence.of(...PRIORITY_RULES);
  const winner = winnerOf(evidence.hermes);
  if (problems.length > 0) {
    const faults = Object.entries(PHRASES).flatMap(([rule, phrase]) =>
      evidence.of(rule).length > 0 ? [phrase(evidence.of(rule))] : [],
    );
    const status = evidence.of("priority/unreadable-file").length > 0 ? "fail" : "warn";
    return result(status, [...(winner ? [winner] : []), ...faults].join("; "), problems);
  }
  if (evidence.report.files.length === 0) return result("n/a", "no context file");
  const outranked = evidence.hermes?.files.filter(
    ({ when, status, path, realPath }) => when === "startup" && status === "shadowed" && path === realPath,
  );
  const over = outranked?.length ? ` over ${filesOf(outranked)}` : "";
  return result("pass", winner ? winner + over : "");
}
