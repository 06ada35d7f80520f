import type { RuleSetting } from "../plugins/plugin.ts";
import type { Severity } from "../plugins/report.ts";
import { cached } from "../text/cache.ts";
import { pathMatcher } from "../workspace/globs.ts";
import type { FlatConfig } from "./flatten.ts";
import type { Registry } from "./registry.ts";
import { mergeSettings, optionsOf, severityOf } from "./rule-settings.ts";
import { isRecord, validateOptions } from "./validate.ts";

/** One rule's setting for one file. Files with equal options share one `options` object. */
export interface Setting {
  severity: Severity | "off";
  options: unknown;
}

/** Answers what a config means for a file, a rule or an agent. */
export class Settings {
  readonly config: FlatConfig;
  readonly registry: Registry;
  readonly isIgnored: (path: string) => boolean;
  readonly #overrideMatchers: ((path: string) => boolean)[];
  readonly #overridesByPath = new Map<string, string>();
  readonly #settings = new Map<string, Map<string, Setting>>();
  readonly #ruleOptions = new Map<string, Map<object | undefined, unknown>>();
  readonly #agentOptions = new Map<string, unknown>();

  constructor(config: FlatConfig, registry: Registry) {
    this.config = config;
    this.registry = registry;
    this.isIgnored = pathMatcher(config.ignores);
    this.#overrideMatchers = config.overrides.map(({ files }) => pathMatcher(files));
  }

  /** Whether any file can have the rule on. */
  isEverOn(rule: string): boolean {
    return [this.config, ...this.config.overrides].some(({ rules }) => severityOf(rules[rule]) !== "off");
  }

  /** The setting for a file or, with no path, before any override. */
  of(rule: string, path?: string): Setting {
    const matched = path === undefined || this.#overrideMatchers.length === 0 ? "" : this.#overridesOf(path);
    const byRule = cached(this.#settings, matched, () => new Map());
    return cached(byRule, rule, () => {
      let setting: RuleSetting | undefined = this.config.rules[rule];
      this.config.overrides.forEach(({ rules }, index) => {
        const later = rules[rule];
        if (later && matched[index] === "y") setting = mergeSettings(setting, later);
      });
      return { severity: severityOf(setting), options: this.#validated(rule, optionsOf(setting)) };
    });
  }

  agentOptions(agent: string): unknown {
    return cached(this.#agentOptions, agent, () => {
      const setting = this.config.agents[agent];
      const schema = this.registry.loaders.get(agent)?.meta.options;
      return validateOptions(schema, isRecord(setting) ? setting : {}, {
        source: "config",
        keys: ["agents", agent],
      });
    });
  }

  /** A letter for each override, saying whether it applies. */
  #overridesOf(path: string): string {
    return cached(this.#overridesByPath, path, () =>
      this.#overrideMatchers.map((matches) => (matches(path) ? "y" : "n")).join(""),
    );
  }

  #validated(rule: string, written: Record<string, unknown> | undefined): unknown {
    const known = cached(this.#ruleOptions, rule, () => new Map());
    const schema = this.registry.rules.get(rule)?.meta.options;
    return cached(known, written, () =>
      validateOptions(schema, written ?? {}, { source: "config", keys: ["rules", rule] }),
    );
  }
}
