import type { Config } from "@loadlint/core";
import { resolveConfig } from "./resolve.ts";

/**
 * The config of the repository at `root`, with its `extends` merged and its plugins imported, ready for
 * `createLinter`. With no config file it is `recommended`. A config file can run code.
 */
export async function loadConfig(root: string, options: { file?: string } = {}): Promise<Config> {
  return (await resolveConfig({ root, file: options.file })).config;
}
