import type { Check, Problem } from "../plugins/report.ts";

/** A check's status from its rule's problems. One that is off, crashed or found nothing keeps the status it has. */
export function settleChecks(checks: readonly Check[], problems: readonly Problem[]): Check[] {
  const failed = new Set<string>();
  const suppressed = new Set<string>();
  for (const { rule, suppressedBy } of problems) (suppressedBy ? suppressed : failed).add(rule);
  return checks.map((check) => {
    if (check.status === "crashed") return check;
    if (failed.has(check.rule)) return { ...check, status: "failed" };
    return suppressed.has(check.rule) ? { ...check, status: "suppressed" } : check;
  });
}
