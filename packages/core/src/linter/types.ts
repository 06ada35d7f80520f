import type { FixChoice, FixResult } from "../fixes/types.ts";
import type { Snapshot } from "../plugins/loader.ts";
import type { Report } from "../plugins/report.ts";
import type { Workspace } from "../workspace/types.ts";

/** Settings for one run. */
export interface RunOptions {
  /** Files and folders to report on, relative to the root. They never limit the loading. A named file is always read. */
  paths?: readonly string[];
  /** Aborting it rejects the run's promise at the next step. */
  signal?: AbortSignal;
  /** Called as the run advances. */
  onProgress?(step: "loading" | "checking", done: number, total: number): void;
}

/** A configured engine. Keep it between runs: it reuses its work on files whose bytes are the same array. */
export interface Linter {
  lint(workspace: Workspace, options?: RunOptions): Promise<Report>;
  /** What one agent receives, enabled or not. `cwd` is the root by default, and `touched` paths start there. */
  explain(
    workspace: Workspace,
    view: { agent: string; cwd?: string; touched?: readonly string[] },
  ): Promise<Snapshot>;
  /** Proves every fix up to a grade (`safe` by default), or one chosen fix from a report on this same workspace. */
  fix(
    workspace: Workspace,
    options?: RunOptions & { apply?: "safe" | "unsafe" | FixChoice },
  ): Promise<FixResult>;
  /** The text with every credential masked at equal length. */
  mask(text: string): string;
}
