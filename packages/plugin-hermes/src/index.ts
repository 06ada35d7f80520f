import { definePlugin } from "@loadlint/core";

export default definePlugin({
  name: "hermes",
  apiVersion: 1,
});
