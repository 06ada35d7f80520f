import { definePlugin, type Preset } from "@loadlint/core";
import brokenImport from "./rules/broken-import/rule.ts";
import drift from "./rules/drift/rule.ts";
import ineffectiveScope from "./rules/ineffective-scope/rule.ts";
import inertImport from "./rules/inert-import/rule.ts";
import shadowedFile from "./rules/shadowed-file/rule.ts";
import unreadFile from "./rules/unread-file/rule.ts";
import unreadableFile from "./rules/unreadable-file/rule.ts";

const preset = (doubtful: boolean): Preset => ({
  rules: {
    "priority/shadowed-file": ["warn", { doubtful }],
    "priority/drift": "warn",
    "priority/unread-file": ["warn", { doubtful }],
    "priority/unreadable-file": "error",
    "priority/inert-import": ["warn", { doubtful }],
    "priority/broken-import": ["warn", { doubtful }],
    "priority/ineffective-scope": "warn",
  },
});

export default definePlugin({
  name: "priority",
  apiVersion: 1,
  rules: {
    "shadowed-file": shadowedFile,
    drift,
    "unread-file": unreadFile,
    "unreadable-file": unreadableFile,
    "inert-import": inertImport,
    "broken-import": brokenImport,
    "ineffective-scope": ineffectiveScope,
  },
  presets: { recommended: preset(false), strict: preset(true) },
});
