import { definePlugin, type Preset } from "@loadlint/core";
import codexBlock from "./rules/codex-block/rule.ts";
import cutInSubfolder from "./rules/cut-in-subfolder/rule.ts";
import droppedText from "./rules/dropped-text/rule.ts";
import largeNestedFile from "./rules/large-nested-file/rule.ts";
import nearCap from "./rules/near-cap/rule.ts";
import unsplitMonorepo from "./rules/unsplit-monorepo/rule.ts";

const preset = (doubtful: boolean): Preset => ({
  rules: {
    "truncation/dropped-text": "error",
    "truncation/cut-in-subfolder": ["warn", { doubtful }],
    "truncation/near-cap": ["warn", { doubtful }],
    "truncation/unsplit-monorepo": ["info", { doubtful }],
    "truncation/large-nested-file": "info",
    "truncation/codex-block": "error",
  },
});

export default definePlugin({
  name: "truncation",
  apiVersion: 1,
  rules: {
    "dropped-text": droppedText,
    "cut-in-subfolder": cutInSubfolder,
    "near-cap": nearCap,
    "unsplit-monorepo": unsplitMonorepo,
    "large-nested-file": largeNestedFile,
    "codex-block": codexBlock,
  },
  presets: { recommended: preset(false), strict: preset(true) },
});
