import { definePlugin, type Preset } from "@loadlint/core";
import { credentialsIn } from "./credentials/find.ts";
import blockedFile from "./rules/blocked-file/rule.ts";
import concealedText from "./rules/concealed-text/rule.ts";
import exposedCredential from "./rules/exposed-credential/rule.ts";
import latentBlock from "./rules/latent-block/rule.ts";

const recommended: Preset = {
  rules: {
    "injection/blocked-file": "error",
    "injection/latent-block": "warn",
    "injection/concealed-text": "warn",
    "injection/exposed-credential": "error",
  },
};

export default definePlugin({
  name: "injection",
  apiVersion: 1,
  rules: {
    "blocked-file": blockedFile,
    "latent-block": latentBlock,
    "concealed-text": concealedText,
    "exposed-credential": exposedCredential,
  },
  presets: { recommended, strict: recommended },
  findSecrets: (text) => credentialsIn(text).map(({ secret }) => secret),
});
