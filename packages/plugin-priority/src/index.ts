import { definePlugin } from "@loadlint/core";

export default definePlugin({
  name: "priority",
  apiVersion: 1,
  presets: { recommended: {}, strict: {} },
});
