import { definePlugin } from "@loadlint/core";
import completeness from "./rules/completeness/rule.ts";
import readability from "./rules/readability/rule.ts";
import structure from "./rules/structure/rule.ts";

export default definePlugin({
  name: "rubric",
  apiVersion: 1,
  rules: { completeness, readability, structure },
  presets: {
    strict: {
      rules: {
        "rubric/completeness": "warn",
        "rubric/readability": "warn",
        "rubric/structure": "warn",
      },
    },
  },
});
