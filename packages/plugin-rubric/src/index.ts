import { definePlugin } from "@loadlint/core";
import completeness from "./rules/completeness/rule.ts";
import structure from "./rules/structure/rule.ts";

export default definePlugin({
  name: "rubric",
  apiVersion: 1,
  rules: { completeness, structure },
  presets: {
    recommended: {},
    strict: { rules: { "rubric/completeness": "warn", "rubric/structure": "warn" } },
  },
});
