import { definePlugin } from "@loadlint/core";

export default definePlugin({
  name: "placement",
  apiVersion: 1,
  presets: { recommended: {}, strict: {} },
});
