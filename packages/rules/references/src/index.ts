import { definePlugin, type Preset } from "@loadlint/core";
import brokenLink from "./rules/broken-link/rule.ts";
import missingName from "./rules/missing-name/rule.ts";
import missingPath from "./rules/missing-path/rule.ts";
import missingScript from "./rules/missing-script/rule.ts";
import staleValue from "./rules/stale-value/rule.ts";
import staleVersion from "./rules/stale-version/rule.ts";
import wrongPackageManager from "./rules/wrong-package-manager/rule.ts";

const recommended: Preset = {
  rules: {
    "references/missing-path": "warn",
    "references/missing-script": "warn",
    "references/broken-link": "warn",
    "references/stale-version": "warn",
    "references/wrong-package-manager": "warn",
    "references/missing-name": "warn",
  },
};

export default definePlugin({
  name: "references",
  apiVersion: 1,
  rules: {
    "missing-path": missingPath,
    "missing-script": missingScript,
    "broken-link": brokenLink,
    "stale-version": staleVersion,
    "wrong-package-manager": wrongPackageManager,
    "stale-value": staleValue,
    "missing-name": missingName,
  },
  presets: { recommended, strict: { rules: { ...recommended.rules, "references/stale-value": "warn" } } },
});
