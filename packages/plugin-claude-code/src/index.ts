import { definePlugin } from "@loadlint/core";

export default definePlugin({
  name: "claude-code",
  apiVersion: 1,
});
