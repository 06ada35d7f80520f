import type { FileOutcome, FormatterContext, Snapshot } from "@loadlint/core";
import { alignColumns, type Colors, colorsFor, groupBy, joinBlocks } from "../terminal/layout.ts";
import { printable } from "../terminal/printable.ts";
import { modelOf } from "./explain.ts";

const arrives = ({ status }: FileOutcome): boolean => status === "loaded" || status === "truncated";

/** A file can have an outcome at several moments, and the first at which it is read is the one that counts. */
function cell(outcomes: readonly FileOutcome[], colors: Colors): string {
  const outcome = outcomes.find((each) => arrives(each) || each.status === "blocked") ?? outcomes[0];
  if (!outcome) return colors.dim("never read");
  const later = outcome.when === "on-demand";
  switch (outcome.status) {
    case "loaded":
      return later ? colors.cyan("on demand") : colors.green("loaded");
    case "truncated":
      return colors.red(later ? "on demand, cut" : "cut");
    case "blocked":
      return colors.red("blocked");
    case "shadowed":
    case "skipped":
      return colors.dim(`never read (${outcome.status})`);
    default:
      return colors.red(`never read (${outcome.status})`);
  }
}

function tableRows(snapshots: readonly Snapshot[], context: FormatterContext, colors: Colors): string[][] {
  const realPaths = new Map(
    snapshots.flatMap(({ files }) => files.map((file) => [file.path, file.realPath])),
  );
  const columns = snapshots.map(({ files }) => ({
    named: groupBy(files, ({ path }) => path),
    behindLink: groupBy(files.filter(arrives), ({ realPath }) => realPath),
  }));
  const depthOf = (path: string): number => path.split("/").length;
  const paths = [...realPaths.keys()]
    .sort()
    .sort((a, b) => Math.min(depthOf(a), 2) - Math.min(depthOf(b), 2));
  return paths.map((path) => {
    const realPath = realPaths.get(path) ?? path;
    const name = context.displayPath(path) + (realPath === path ? "" : ` → ${context.displayPath(realPath)}`);
    // A link and its target are one text, which reaches an agent under either name.
    const cells = columns.map(({ named, behindLink }) =>
      cell([...(named.get(path) ?? []), ...(behindLink.get(realPath) ?? [])], colors),
    );
    return [printable(name), ...cells];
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
