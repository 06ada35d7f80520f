import { definePlugin } from "@loadlint/core";

export default definePlugin({
  name: "injection",
  apiVersion: 1,
  presets: { recommended: {}, strict: {} },
});
