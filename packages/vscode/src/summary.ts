import type { Standing } from "@loadlint/language-server/protocol";

/** What the status bar says of a file. */
export interface Summary {
  text: string;
  tooltip: string;
  /** Whether some agent fails to get text that was meant for it. */
  isLoss: boolean;
}

// Not `shadowed`: a CLAUDE.md beside an AGENTS.md is hidden from Hermes by design.
const losesText = ({ status }: Standing): boolean =>
  ["blocked", "unreadable", "withheld", "truncated"].includes(status);

/** A loss comes first, then the fullest budget, and last an agent that does not load the file. */
function urgencyOf(standing: Standing): number {
  if (losesText(standing)) return Number.MAX_VALUE;
  return standing.status === "loaded" ? (standing.share ?? 0) : -1;
}

/** Names the agent that is worst off, and lists them all in the tooltip. Nothing if no agent looks at the file. */
export function summaryOf(standings: readonly Standing[]): Summary | undefined {
  const [worst] = standings.toSorted((a, b) => urgencyOf(b) - urgencyOf(a));
  if (!worst) return undefined;
  const isLoss = losesText(worst);
  return {
    text: `$(${isLoss ? "eye-closed" : "eye"}) ${worst.label}`,
    tooltip: [...standings.map(({ label }) => label), "", "Click to show what the agent sees."].join("\n"),
    isLoss,
  };
}
