import fs from "node:fs";
import { fileURLToPath } from "node:url";

/** The manual page of a built-in rule. The build puts the pages in `rules/`, beside every chunk of the bundle. */
export function rulePagePath(id: string): string | undefined {
  if (!/^[\w-]+\/[\w-]+$/.test(id)) return undefined;
  const file = fileURLToPath(new URL(`rules/${id}.md`, import.meta.url));
  return fs.existsSync(file) ? file : undefined;
}
