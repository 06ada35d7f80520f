import { definePlugin } from "@loadlint/core";

export default definePlugin({
  name: "rubric",
  apiVersion: 1,
  presets: { recommended: {}, strict: {} },
});
