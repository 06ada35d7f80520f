import { definePlugin } from "@loadlint/core";

export default definePlugin({
  name: "truncation",
  apiVersion: 1,
  presets: { recommended: {}, strict: {} },
});
