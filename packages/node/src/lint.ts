import type { Config, Report, RunOptions } from "@loadlint/core";
import { applyBaseline } from "./baseline/entries.ts";
import { readBaseline } from "./baseline/file.ts";
import { loadConfig } from "./config/load.ts";
import { createLinter } from "./create-linter.ts";
import { openWorkspace } from "./workspace/open.ts";

/** Settings for `lint`. */
export interface LintOptions extends RunOptions {
  /** In place of the repository's config file, which is then neither read nor run. */
  config?: Config;
  /** Adds what agents would get on this machine. */
  local?: boolean;
}

/** Lints the repository at `root` as the command does: with its config and its baseline. */
export async function lint(root: string, { config, local, ...run }: LintOptions = {}): Promise<Report> {
  const workspace = await openWorkspace(root, { local });
  const report = await createLinter(config ?? (await loadConfig(root))).lint(workspace, run);
  return applyBaseline(report, await readBaseline(root)).report;
}
