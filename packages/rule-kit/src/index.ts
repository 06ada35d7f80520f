export * from "./codex-blocks.ts";
export * from "./json.ts";
export * from "./lines.ts";
export * from "./loading.ts";
export * from "./memo.ts";
export * from "./outline.ts";
export * from "./pattern.ts";
export * from "./wording.ts";
