import type { Config, Linter } from "@loadlint/core";
import { createEngine } from "@loadlint/core/engine";
import { BUILT_INS } from "./built-ins.ts";
import { withDeadline } from "./parser/deadline.ts";
import { loadNativeParser } from "./parser/native.ts";

/**
 * A linter with the built-in agents and rules. It reads no config file: plugins must be objects, and `extends`
 * can name presets only. Throws a `LoadlintError` if the config is invalid.
 */
export function createLinter(config: Config = {}): Linter {
  return createEngine(
    { ...config, extends: config.extends ?? ["recommended"] },
    { builtIns: BUILT_INS, loadNativeParser, withDeadline },
  );
}
