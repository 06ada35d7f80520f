// The published API. Every name here is frozen once released.
export * from "@loadlint/core";
export { loadConfig } from "./config/load.ts";
export { createLinter } from "./create-linter.ts";
export { lint, type LintOptions } from "./lint.ts";
export { openWorkspace } from "./workspace/open.ts";
export { writeChanges } from "./writing/write-changes.ts";
