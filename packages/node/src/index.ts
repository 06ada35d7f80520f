// The published API. Every name here is frozen once released.
export * from "@loadlint/core";
export type { Change, FixChoice, FixResult, Linter, OverlayFiles, RunOptions } from "@loadlint/core/engine";
export { LoadlintError, overlay } from "@loadlint/core/engine";
export { loadConfig } from "./config/resolve.ts";
export { createLinter } from "./create-linter.ts";
export { lint, type LintOptions } from "./lint.ts";
export { openWorkspace } from "./workspace/open.ts";
export { writeChanges } from "./writing/write-changes.ts";
