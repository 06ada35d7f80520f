import type { Config, Plugin } from "../plugins/plugin.ts";
import type { Data, Fix } from "../plugins/rule.ts";
import type { OverlayFiles } from "../workspace/overlay.ts";

/** A small repository to run a rule on. A bare string is the text of `AGENTS.md`. */
export interface RuleCase {
  name?: string;
  files: string | OverlayFiles;
  options?: Record<string, unknown>;
  agents?: Config["agents"];
  /** Files in the user's home. Giving any turns local mode on. */
  home?: OverlayFiles;
  /** Skips the reruns with CRLF and a byte order mark, for a case where bytes or size are the subject. */
  exactBytes?: boolean;
}

/** What one problem must look like. Fields left out are not checked. */
export interface ExpectedProblem {
  messageId?: string;
  /** Part of the message, or a pattern for it. */
  message?: string | RegExp;
  path?: string;
  line?: number;
  column?: number;
  /** The source text that the problem covers. */
  text?: string;
  /** Checked key by key. */
  data?: Data;
  /** Every fix of the problem, in order. Each is proved by itself, and `output` is what it then changes. */
  fixes?: { title?: string; safety?: Fix["safety"]; output?: string | Record<string, string> }[];
}

/** A case with its problems, in report order. */
export interface InvalidRuleCase extends RuleCase {
  problems: ExpectedProblem[];
  /** The files that `--fix --unsafe` changes or creates, or the new `AGENTS.md`. Required if it changes any. */
  output?: string | Record<string, string>;
}

/** How a `RuleTester` is set up. */
export interface RuleTesterOptions {
  /** More plugins, such as one with the loader that the rule is about. */
  plugins?: Plugin[];
  /** Registers a test. By default the global `it` if there is one; else `run` runs the cases itself. */
  it?: (name: string, test: () => Promise<void>) => unknown;
}

/** A small repository to run a loader on. */
export interface LoaderCase {
  files: OverlayFiles;
  cwd?: string;
  touched?: string[];
  options?: Record<string, unknown>;
  /** Files in the user's home, `/home/user`. Giving any turns local mode on, with the root at `/work/repo`. */
  home?: OverlayFiles;
  env?: Record<string, string>;
}
