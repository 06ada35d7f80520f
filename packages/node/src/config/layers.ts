import type { Config, Plugin } from "@loadlint/core";
import { configError, type ConfigLayer, readConfig, Registry, suggestName } from "@loadlint/core/engine";
import { BUILT_INS } from "../built-ins.ts";
import { type ConfigFile, type Namer, readConfigFile } from "./files.ts";
import { importDefault } from "./modules.ts";
import { isPathSpecifier, resolveSpecifier } from "./specifiers.ts";

/** Follows a config's `plugins` and `extends`, each from the file that names it. */
export class LayerReader {
  /** Earliest first. */
  readonly layers: ConfigLayer[] = [];
  /** Whether some file has no `extends`, and so builds on `recommended`. */
  impliesRecommended = false;
  readonly #nameOf: Namer;
  readonly #onFile: (file: string) => void;
  readonly #registry = new Registry();
  readonly #plugins = new Map<string, unknown>();
  readonly #configs = new Map<string, ConfigFile>();

  constructor(nameOf: Namer, onFile: (file: string) => void) {
    this.#nameOf = nameOf;
    this.#onFile = onFile;
    for (const plugin of BUILT_INS) this.#registry.add(plugin, { source: "loadlint", keys: [] });
  }

  /** Adds the layers of a config, found in `file` and called `source`. */
  async add(config: Config, file: string, source: string, trail: readonly string[] = []): Promise<void> {
    const plugins: Plugin[] = [];
    for (const [index, entry] of (config.plugins ?? []).entries()) {
      const origin = { source, keys: ["plugins", index] };
      const plugin = typeof entry === "string" ? await this.#importPlugin(entry, file, origin) : entry;
      this.#registry.add(plugin, origin);
      plugins.push(plugin as Plugin);
    }
    this.impliesRecommended ||= config.extends === undefined;
    for (const base of config.extends ?? []) await this.#extend(base, file, source, [...trail, file]);
    this.layers.push({ source, config: { ...config, extends: [], plugins } });
  }

  async #importPlugin(specifier: string, from: string, origin: Parameters<typeof configError>[0]) {
    const file = resolveSpecifier(specifier, from);
    if (!file) {
      const remedy = isPathSpecifier(specifier)
        ? "A path starts at the folder of the config that names it."
        : 'Install it, or start the path of a local file with "./".';
      throw configError(origin, `cannot find the plugin "${specifier}". ${remedy}`);
    }
    this.#onFile(file);
    if (!this.#plugins.has(file))
      this.#plugins.set(file, await importDefault(file, `The plugin ${specifier}`));
    return this.#plugins.get(file);
  }

  async #extend(base: string, from: string, source: string, trail: readonly string[]): Promise<void> {
    const { presets } = this.#registry;
    if (presets.has(base)) return void this.layers.push({ source, config: { extends: [base] } });

    const origin = { source, keys: ["extends"] };
    const file = resolveSpecifier(base, from);
    if (!file && isPathSpecifier(base)) {
      throw configError(
        origin,
        `cannot find "${base}". A path starts at the folder of the config that names it.`,
      );
    }
    if (!file) {
      // ESLint writes presets with these prefixes.
      const nearest = suggestName(base.replace(/^(?:loadlint|plugin):/, ""), [...presets.keys()]);
      throw configError(origin, `"${base}" is neither a preset nor an installed package. ${nearest}`);
    }
    if (trail.includes(file)) throw configError(origin, `"${base}" extends itself. Remove the loop.`);
    if (this.layers.length + trail.length > MAX_LAYERS) {
      throw configError(origin, `past the limit of ${MAX_LAYERS} configs and presets. Extend fewer.`);
    }
    this.#onFile(file);
    const found = this.#configs.get(file) ?? (await readConfigFile(file, this.#nameOf));
    this.#configs.set(file, found);
    const name = isPathSpecifier(base) ? this.#nameOf(file) : base;
    await this.add(readConfig(found.value, name), file, name, trail);
  }
}

const MAX_LAYERS = 200;
