import { definePlugin } from "@loadlint/core";

export default definePlugin({
  name: "codex",
  apiVersion: 1,
});
