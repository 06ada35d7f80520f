import type { Agents } from "@loadlint/core";
import { memoize, nameOf } from "@loadlint/kit";

const SHARED_NAMES = ["agent", "agents", "skill", "memory", "user"];
const SHARED_FOLDERS = /^\.(?:agents?|vscode)$/;
const SETTINGS = /^(\.\w+)(?:\/(?:\w+|[\w.-]+\.(?:json|toml|yaml)|[A-Z]+\.md))?$/;

const stemOf = (path: string): string => nameOf(path).toLowerCase().replace(/\..*/s, "");

const stemsOf = memoize(({ all }: Agents) => {
  const names = all.flatMap(({ files, identity }) => (identity ? [...files, identity.name] : files));
  const stems = names.filter((name) => !/\.(?:jsonc?|toml|ya?ml)$/.test(name)).map(stemOf);
  return new Set([...SHARED_NAMES, ...stems.filter((stem) => /^\w+$/.test(stem))]);
});

/** Whether a bare name is one that agents read, and so stands for a kind of file more often than for one file. */
export const isKindOfContextFile = (agents: Agents, name: string): boolean =>
  /\.md$/i.test(name) && stemsOf(agents).has(stemOf(name));

/** Whether agents look for settings at this path in any project. Context files often explain such places. */
export function isAgentConvention(agents: Agents, path: string): boolean {
  const [, folder] = SETTINGS.exec(path) ?? [];
  return folder !== undefined && (SHARED_FOLDERS.test(folder) || agents.isAgentFolder(`${folder}/`));
}
