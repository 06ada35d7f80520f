import { definePlugin } from "@loadlint/core";

export default definePlugin({
  name: "lints",
  apiVersion: 1,
  presets: { recommended: {}, strict: {} },
});
