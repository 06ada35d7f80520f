import { createEngine } from "../linter/create-linter.ts";
import type { Delivery, Snapshot } from "../plugins/loader.ts";
import type { Plugin } from "../plugins/plugin.ts";
import { cached } from "../text/cache.ts";
import { RunFiles } from "../workspace/files.ts";
import type { Files } from "../workspace/types.ts";
import { assertEqual } from "./assert.ts";
import type { LoaderCase } from "./types.ts";
import { testWorkspace } from "./workspace.ts";

/** A file can be inlined more than once, even inside itself, so each copy must be whole. */
function assertCovered({ pieces }: Delivery, files: Files): void {
  const balances = new Map<string, Map<number, number>>();
  for (const piece of pieces) {
    if (piece.fate === "added") continue;
    const { path, range } = piece.source;
    const source = files.open(path)?.text.slice(...range);
    if (piece.fate === "kept") assertEqual(piece.text, source, `The kept piece at ${range[0]} of ${path}`);
    const balance = cached(balances, path, () => new Map());
    balance.set(range[0], (balance.get(range[0]) ?? 0) + 1);
    balance.set(range[1], (balance.get(range[1]) ?? 0) - 1);
  }
  for (const [path, balance] of balances) {
    const length = files.open(path)?.text.length ?? 0;
    const edges = [...balance].filter(([, count]) => count !== 0).map(([offset]) => offset);
    assertEqual(
      edges.sort((a, b) => a - b),
      length === 0 ? [] : [0, length],
      `The offsets at which the pieces of ${path} start or stop covering it`,
    );
  }
}

/**
 * Runs a plugin's loader on a small repository and returns the snapshot, after asserting that its pieces cover
 * each file with no gap or overlap and that every kept piece equals its source.
 */
export async function testLoader(plugin: Plugin, testCase: LoaderCase): Promise<Snapshot> {
  const { files, home, env, cwd = ".", touched, options = {} } = testCase;
  const workspace = testWorkspace(files, home, env);
  const linter = createEngine({ agents: { [plugin.name]: options } }, { builtIns: [plugin] });
  const snapshot = await linter.explain(workspace, { agent: plugin.name, cwd, touched });
  for (const delivery of snapshot.deliveries) assertCovered(delivery, new RunFiles(workspace));
  if (touched) {
    const onDemand = snapshot.deliveries.filter(({ when }) => when === "on-demand");
    assertEqual(onDemand.length, touched.length, "The number of on-demand deliveries");
  }
  return snapshot;
}
