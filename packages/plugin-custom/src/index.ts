import { definePlugin } from "@loadlint/core";

export default definePlugin({
  name: "custom",
  apiVersion: 1,
});
