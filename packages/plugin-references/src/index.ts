import { definePlugin } from "@loadlint/core";

export default definePlugin({
  name: "references",
  apiVersion: 1,
  presets: { recommended: {}, strict: {} },
});
