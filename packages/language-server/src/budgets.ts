import type { FileOutcome, Snapshot } from "@loadlint/core";
import { formatNumber } from "@loadlint/rule-kit";
import type { Analysis } from "./analysis.ts";

/** How a file stands with one agent. */
export interface Standing {
  agent: string;
  title: string;
  /** The start folder nearest the root from which the agent meets the file. */
  cwd: string;
  when: FileOutcome["when"];
  status: FileOutcome["status"];
  /** Such as "Hermes 18,420 / 20,000". */
  label: string;
}

const UNITS = { "code-points": "", utf16: "", "utf8-bytes": " bytes", lines: " lines" };

const isMet = ({ status }: FileOutcome): boolean => ["loaded", "truncated", "blocked"].includes(status);

function figureOf(outcome: FileOutcome, { deliveries }: Snapshot): string {
  if (outcome.status !== "loaded" && outcome.status !== "truncated") return `: ${outcome.status}`;
  const [tightest] = deliveries
    .filter(({ when }) => when === outcome.when)
    .flatMap(({ budgets }) => budgets)
    .filter(({ paths }) => paths.includes(outcome.path) || paths.includes(outcome.realPath))
    .sort((a, b) => b.used / b.limit - a.used / a.limit);
  if (!tightest) return outcome.when === "on-demand" ? ": on demand" : `: ${outcome.status}`;
  return ` ${formatNumber(tightest.used)} / ${formatNumber(tightest.limit)}${UNITS[tightest.unit]}`;
}

/** One entry for each agent that looks at the file. */
export function standingsOf(uri: string, analysis: Analysis): Standing[] {
  const path = analysis.pathOf(uri);
  const standings = new Map<string, Standing>();
  for (const snapshot of analysis.report.snapshots) {
    const { agent, title, cwd, files } = snapshot;
    if (standings.has(agent)) continue;
    const outcomes = files.filter(({ realPath }) => realPath === path);
    const outcome = outcomes.find(isMet) ?? outcomes[0];
    if (!outcome) continue;
    const { when, status } = outcome;
    standings.set(agent, { agent, title, cwd, when, status, label: title + figureOf(outcome, snapshot) });
  }
  return [...standings.values()];
}

/** What an agent receives once it has met the file, with credentials masked. */
export async function agentView(uri: string, agent: string, analysis: Analysis): Promise<string> {
  const { cwd = ".", when } = standingsOf(uri, analysis).find((each) => each.agent === agent) ?? {};
  const path = analysis.pathOf(uri) ?? "";
  const touched = when === "on-demand" ? [cwd === "." ? path : path.slice(cwd.length + 1)] : [];
  const { deliveries } = await analysis.linter.explain(analysis.workspace, { agent, cwd, touched });
  return analysis.linter.mask(deliveries.flatMap(({ text }) => text || []).join("\n\n"));
}
