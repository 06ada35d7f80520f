import type { Inventory, Workspace } from "@loadlint/core";
import { isInDependencyFolder } from "@loadlint/core/engine";
import ignore, { type Ignore } from "ignore";

/** One ignore file, and the folder that its patterns start from: empty, or ending in a slash. */
interface Rules {
  prefix: string;
  patterns: Ignore;
}

function readRules(files: Workspace, path: string, prefix: string): Rules[] {
  try {
    return [
      { prefix, patterns: ignore({ ignorecase: false }).add(new TextDecoder().decode(files.read(path))) },
    ];
  } catch {
    return [];
  }
}

/** `rules` has the innermost file first, because the nearest verdict wins. */
function isIgnored(path: string, rules: readonly Rules[]): boolean {
  for (const { prefix, patterns } of rules) {
    const relative = path.slice(prefix.length);
    if (!ignore.isPathValid(relative)) continue;
    const { ignored, unignored } = patterns.test(relative);
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** The inventory of a folder that git cannot list, by its `.gitignore` files. */
export function walkedInventory(files: Workspace): Inventory {
  const paths: string[] = [];
  const ignored: string[] = [];
  const pending: { prefix: string; outer: Rules[] }[] = [{ prefix: "", outer: [] }];
  for (let folder; (folder = pending.pop());) {
    const { prefix, outer } = folder;
    const entries = files.list(prefix.slice(0, -1) || ".");
    if (prefix !== "" && entries.some(({ name }) => name === ".git")) continue;
    const hasRules = entries.some(({ name, kind }) => name === ".gitignore" && kind === "file");
    const rules = hasRules ? [...readRules(files, `${prefix}.gitignore`, prefix), ...outer] : outer;
    for (const { name, kind } of entries) {
      if (name === ".git") continue;
      const path = kind === "directory" ? `${prefix}${name}/` : prefix + name;
      if (isIgnored(path, rules)) ignored.push(path);
      else if (kind !== "directory") paths.push(path);
      else if (!isInDependencyFolder(`${name}/`)) pending.push({ prefix: path, outer: rules });
    }
  }
  return { paths, ignored };
}
