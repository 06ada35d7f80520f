import { definePlugin, type Preset } from "@loadlint/core";
import blockedFile from "./rules/blocked-file/rule.ts";
import latentBlock from "./rules/latent-block/rule.ts";

const recommended: Preset = {
  rules: {
    "injection/blocked-file": "error",
    "injection/latent-block": "warn",
  },
};

export default definePlugin({
  name: "injection",
  apiVersion: 1,
  rules: {
    "blocked-file": blockedFile,
    "latent-block": latentBlock,
  },
  presets: { recommended, strict: recommended },
});
