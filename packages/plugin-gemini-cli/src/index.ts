import { definePlugin } from "@loadlint/core";

export default definePlugin({
  name: "gemini-cli",
  apiVersion: 1,
});
