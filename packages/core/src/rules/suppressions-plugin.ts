import type { Plugin } from "../plugins/plugin.ts";
import type { Rule, RuleMeta } from "../plugins/rule.ts";

export const UNUSED_ENTRY = "suppressions/unused-entry";
export const INVALID_DIRECTIVE = "suppressions/invalid-directive";

/** These rules need every other rule's problems, so the engine makes their findings as it applies suppressions. */
const reportedByEngine = (meta: RuleMeta): Rule => ({ meta, check() {} });

const rules = { [UNUSED_ENTRY]: "warn", [INVALID_DIRECTIVE]: "warn" } as const;

export const suppressionsPlugin: Plugin = {
  name: "suppressions",
  apiVersion: 1,
  rules: {
    "unused-entry": reportedByEngine({
      description: "A disable comment or a config suppression that silences nothing.",
      group: "content",
      messages: {
        directive: "This comment silences no problem of {{rule}}, and agents still receive it. Remove it.",
        config:
          "The config's suppression of {{rule}} for {{path}}{{containing}} matches no problem. Remove it.",
      },
    }),
    "invalid-directive": reportedByEngine({
      description: "A disable comment that cannot take effect.",
      group: "content",
      messages: {
        unknownKind: '"loadlint-{{kind}}" is not a directive. {{suggestion}}',
        unknownRule:
          '"{{rule}}" is not a rule, and a directive takes rule ids and no other text. {{suggestion}}',
        loadingRule:
          '{{rule}} is about loading, and a file cannot excuse its own loss. Fix the problem, or accept it under "suppressions" in the config.',
        tripsScanner:
          'This comment holds a word that the scanner of {{agent}} matches ({{pattern}}), so it can cost the whole file. Remove it, and use "suppressions" in the config.',
      },
    }),
  },
  presets: { recommended: { rules }, strict: { rules } },
};
