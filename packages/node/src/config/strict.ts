import type { Config, RuleSetting } from "@loadlint/core";
import { flattenConfig, mergeSettings, optionsOf, severityOf } from "@loadlint/core/engine";
import { BUILT_INS } from "../built-ins.ts";

const flatten = (config: Config) => flattenConfig([{ source: "config", config }], BUILT_INS).config;

/** The options in which a setting departs from the default, which are the ones that the user chose. */
function chosenOptions(setting: RuleSetting, usual: RuleSetting | undefined): Record<string, unknown> {
  const defaults = optionsOf(usual) ?? {};
  return Object.fromEntries(
    Object.entries(optionsOf(setting) ?? {}).filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(defaults[key]),
    ),
  );
}

/** The config with `strict` over every rule that it does not itself turn off. Options that it sets are kept. */
export function strictConfig(config: Config): Config {
  const own = flatten({ ...config, extends: config.extends ?? ["recommended"] });
  const recommended = flatten({ extends: ["recommended"] }).rules;
  const rules = { ...own.rules };
  for (const [id, strict] of Object.entries(flatten({ extends: ["strict"] }).rules)) {
    const setting = own.rules[id];
    if (setting === undefined) rules[id] = strict;
    else if (severityOf(setting) !== "off") {
      rules[id] = mergeSettings(strict, [severityOf(strict), chosenOptions(setting, recommended[id])]);
    }
  }
  return { ...own, rules };
}
