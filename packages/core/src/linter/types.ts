import type { Snapshot, View } from "../plugins/loader.ts";
import type { Problem, Report } from "../plugins/report.ts";
import type { Fix } from "../plugins/rule.ts";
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

/** One of a problem's fixes. */
export interface FixChoice {
  problem: Problem;
  fix: Fix;
}

/** The new content of a file. The engine writes nothing. */
export interface Change {
  path: string;
  /** The bytes that were read, or `null` for a new file. */
  before: Uint8Array | null;
  after: string;
}

/** What `fix` proved and refused. */
export interface FixResult {
  /** The report as it will be once the changes are written. */
  report: Report;
  changes: Change[];
  applied: FixChoice[];
  refused: (FixChoice & { reason: string })[];
}

/** A configured engine. Keep it between runs: it reuses its work on files whose bytes are the same array. */
export interface Linter {
  lint(workspace: Workspace, options?: RunOptions): Promise<Report>;
  /** What one agent receives, enabled or not. `touched` paths are relative to `cwd`, and read in order. */
  explain(workspace: Workspace, view: View & { touched?: readonly string[] }): Promise<Snapshot>;
  /** Proves every fix up to a grade, or one chosen fix from a report on this same workspace. */
  fix(
    workspace: Workspace,
    options: RunOptions & { apply: "safe" | "unsafe" | FixChoice },
  ): Promise<FixResult>;
  /** The text with every credential masked at equal length. */
  mask(text: string): string;
}
