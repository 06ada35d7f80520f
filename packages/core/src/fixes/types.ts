import type { Problem, Report } from "../plugins/report.ts";
import type { Fix } from "../plugins/rule.ts";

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
