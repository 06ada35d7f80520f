import { definePlugin, type Preset } from "@loadlint/core";
import cutDescription from "./rules/cut-description/rule.ts";
import overBudget from "./rules/over-budget/rule.ts";
import unlisted from "./rules/unlisted/rule.ts";

const preset = (doubtful: boolean): Preset => ({
  rules: {
    "skills/unlisted": ["warn", { doubtful }],
    "skills/cut-description": ["warn", { doubtful }],
    "skills/over-budget": ["warn", { doubtful }],
  },
});

export default definePlugin({
  name: "skills",
  apiVersion: 1,
  rules: { unlisted, "cut-description": cutDescription, "over-budget": overBudget },
  presets: { recommended: preset(false), strict: preset(true) },
});
