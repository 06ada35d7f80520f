import type { FormatterContext, Snapshot } from "@loadlint/core";
import { alignColumns, type Colors, colorsFor, joinBlocks } from "../terminal/layout.ts";
import { printable } from "../terminal/printable.ts";
import { modelOf } from "./explain.ts";
import { fateTable } from "./fate-table.ts";

function tableRows(snapshots: readonly Snapshot[], context: FormatterContext, colors: Colors): string[][] {
  const paints = { loaded: colors.green, later: colors.cyan, unused: colors.dim, lost: colors.red };
  return fateTable(snapshots).map(({ path, realPath, verdicts }) => {
    const target = realPath === path ? "" : ` → ${context.displayPath(realPath)}`;
    return [
      printable(context.displayPath(path) + target),
      ...verdicts.map(({ text, tone }) => paints[tone](text)),
    ];
  });
}

/** The view of `explain --agent all`: what becomes of each file for each agent. */
export function formatAgentTable(snapshots: readonly Snapshot[], context: FormatterContext): string {
  const colors = colorsFor(context.color);
  const rows = tableRows(snapshots, context, colors);
  const head = ["File", ...snapshots.map(({ title }) => title)].map((title) => colors.bold(printable(title)));
  return joinBlocks([
    [printable(`Every agent · started in ${snapshots[0]?.cwd ?? "."}`)],
    rows.length > 0 ? alignColumns([head, ...rows], "   ") : ["No context files found."],
    snapshots.flatMap(({ title, notes }) => notes.map((note) => printable(`${title}: ${note}`))),
    alignColumns(
      snapshots.map((snapshot, index) => [
        index === 0 ? "Versions modelled:" : "",
        printable(modelOf(snapshot)),
      ]),
      " ",
    ).map((line) => colors.dim(line)),
  ]);
}
