// The plugin API. The published package re-exports all of it, and built-in plugins import nothing else from core.
export { defineConfig, defineLoader, definePlugin, defineRule } from "./plugins/define.ts";

export type { Document, Prose } from "./markdown/types.ts";
export type * from "./plugins/loader.ts";
export type * from "./plugins/plugin.ts";
export type * from "./plugins/report.ts";
export type * from "./plugins/rule.ts";
export type { Schema } from "./plugins/schema.ts";
export type * from "./text/types.ts";
export type * from "./workspace/types.ts";
