import type { SourceFile } from "@loadlint/core";
import { addTo, folderOf, inFolder, joinPaths, memoize, nameOf } from "@loadlint/kit";
import { upwardFrom } from "../repository/paths.ts";
import type { Repository } from "../repository/repository.ts";

interface Manifest {
  name: string;
  scripts: ReadonlySet<string>;
  /** The names of its dependencies and of its own binaries. */
  tools: string[];
}

const keysOf = (value: unknown): string[] => (typeof value === "object" && value ? Object.keys(value) : []);

const parsed = memoize((file: SourceFile): Manifest | undefined => {
  try {
    const json = JSON.parse(file.text.replace(/^\uFEFF/, ""));
    if (keysOf(json).length === 0) return undefined;
    return {
      name: typeof json.name === "string" ? json.name : "",
      scripts: new Set(keysOf(json.scripts)),
      tools: [json.dependencies, json.devDependencies, json.optionalDependencies, json.bin].flatMap(keysOf),
    };
  } catch {
    return undefined;
  }
});

/** `undefined` for a file that is empty or not JSON. */
export function readManifest({ paths, files }: Repository, path: string): Manifest | undefined {
  const file = paths.namesIn(folderOf(path)).has(nameOf(path)) ? files.open(path) : undefined;
  return file && parsed(file);
}

/** Whether a manifest is there and does not parse. */
export function isUnreadable(repository: Repository, path: string): boolean {
  const file = nameOf(path) === "package.json" ? repository.openOwn(path) : undefined;
  return file !== undefined && !parsed(file) && !/^\s*\{\s*\}\s*$/.test(file.text);
}

export const allManifests = (repository: Repository): readonly string[] =>
  repository.paths.endingWith("package.json");

/** The packages whose binaries a package can run: its own and those of each package above it. */
export const toolsOf = (repository: Repository, path: string): string[] =>
  upwardFrom(folderOf(path)).flatMap(
    (folder) => readManifest(repository, inFolder(folder, "package.json"))?.tools ?? [],
  );

const indexOf = memoize((repository: Repository) => {
  const byName = new Map<string, string[]>();
  const byScript = new Map<string, string[]>();
  for (const path of allManifests(repository)) {
    const { name = "", scripts = [] } = readManifest(repository, path) ?? {};
    if (name) for (const key of new Set([name, nameOf(name)])) addTo(byName, key, path);
    for (const script of scripts) addTo(byScript, script, path);
  }
  return { byName, byScript };
});

export const manifestsWithScript = (repository: Repository, script: string): readonly string[] =>
  indexOf(repository).byScript.get(script) ?? [];

/** The manifests that workspace filters pick, by name or folder. All of them if one is a pattern or a graph. */
export function filtered(repository: Repository, from: string, filters: string[]): readonly string[] {
  if (filters.some((filter) => /[<$]/.test(filter))) return [];
  if (filters.some((filter) => /[*!^[{]|\.\.\./.test(filter))) return allManifests(repository);
  return filters.flatMap((filter) => {
    const named = filter.startsWith(".") ? undefined : indexOf(repository).byName.get(filter);
    if (named) return named;
    const inFolder = upwardFrom(from).map((folder) => joinPaths(folder, filter, "package.json"));
    return inFolder.filter((path) => repository.openOwn(path));
  });
}
