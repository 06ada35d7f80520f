import type { Settings } from "../config/settings.ts";
import { cached } from "../text/cache.ts";
import { LoadlintError } from "../text/errors.ts";
import type { RunFiles } from "../workspace/files.ts";
import { isInDependencyFolder, walk } from "../workspace/listing.ts";
import { isInRoot, nameOf, parentOf } from "../workspace/paths.ts";
import type { Workspace } from "../workspace/types.ts";
import { type ContextNames, isOnByDefault } from "./names.ts";

/** Each start folder loads all above and below it, so the cost of a chain is the cube of its depth. */
export const MAX_START_DEPTH = 32;

/** A path that has the name of some loader's file. */
export interface ContextFile {
  path: string;
  /** The folder that owns it, by agent. */
  owners: Map<string, string>;
}

/** What there is to load. */
export interface Discovery {
  contextFiles: ContextFile[];
  /** Context files that were left out because git ignores them. */
  ignored: string[];
  /** The enabled agents. */
  agents: string[];
  cwds: string[];
  /** How many folders are too deep to be taken as start folders. */
  tooDeep: number;
  nestedFolders(agent: string, cwd: string): readonly string[];
}

interface Sources {
  workspace: Workspace;
  files: RunFiles;
  settings: Settings;
  names: ContextNames;
}

/** Ignored files that an agent would still find: loose ones, and those in an ignored folder of its own. */
function ignoredCandidates({ workspace, names }: Sources): string[] {
  return (workspace.inventory?.ignored ?? [])
    .filter((path) => names.candidate.test(path) && !isInDependencyFolder(path))
    .flatMap((path) => {
      if (!path.endsWith("/")) return [path];
      return names.inAgentFolder.test(path) ? walk(workspace, path.slice(0, -1)) : [];
    });
}

function contextFilesAmong(paths: Iterable<string>, { settings, names }: Sources): ContextFile[] {
  const found: ContextFile[] = [];
  for (const path of paths) {
    const owners = new Map<string, string>();
    for (const [agent, loader] of settings.registry.loaders) {
      const owner = names.ownerOf(path, loader);
      if (owner !== undefined) owners.set(agent, owner);
    }
    if (owners.size > 0) found.push({ path, owners });
  }
  return found;
}

function pinnedFolder(folder: string, files: RunFiles): string {
  if (files.stat(folder) === "directory" && isInRoot(files.realPath(folder))) return files.realPath(folder);
  throw new LoadlintError(
    `The config's "cwds" names ${folder}, which is no folder of the repository. Correct or remove it.`,
  );
}

/** For each folder, those of `folders` that lie below it. */
function indexByAncestor(folders: readonly string[]): Map<string, string[]> {
  const index = new Map<string, string[]>();
  for (const folder of folders) {
    for (let above = folder; above !== ".";) cached(index, (above = parentOf(above)), () => []).push(folder);
  }
  return index;
}

/** `named` files are taken in even where discovery would pass over them. */
export function discover(sources: Sources, named: readonly string[]): Discovery {
  const { workspace, files, settings, names } = sources;
  const own = files.glob("**").filter((path) => names.candidate.test(path));
  const ignored = ignoredCandidates(sources);
  const candidates = [...new Set([...own, ...(workspace.machine ? ignored : []), ...named])]
    .filter((path) => files.stat(path) !== "missing")
    .sort();
  const contextFiles = contextFilesAmong(candidates, sources).filter(
    ({ path }) => files.stat(path) !== "directory",
  );

  const signs = candidates.filter((path) => !settings.isIgnored(path));
  const agents = [...settings.registry.loaders]
    .filter(([agent, loader]) => settings.config.agents[agent] ?? isOnByDefault(loader, signs))
    .map(([agent]) => agent);

  const foldersOf = (agent: string, among: readonly ContextFile[]): string[] => {
    const owners = new Set(among.map(({ owners }) => owners.get(agent) ?? "."));
    return [...owners].filter((folder) => folder !== "." && !names.inAgentFolder.test(folder)).sort();
  };
  const reported = contextFiles.filter(({ path }) => !settings.isIgnored(path));
  const pinned = settings.config.cwds?.map((folder) => pinnedFolder(folder, files));
  const found = pinned ? [] : [...new Set(agents.flatMap((agent) => foldersOf(agent, reported)))].sort();
  const shallow = found.filter((folder) => folder.split("/").length <= MAX_START_DEPTH);
  const indexes = new Map<string, Map<string, string[]>>();

  return {
    contextFiles,
    ignored: workspace.machine
      ? []
      : contextFilesAmong(ignored, sources)
          .map(({ path }) => path)
          .filter((path) => !named.includes(path) && !settings.isIgnored(path))
          .sort(),
    agents,
    cwds: [...new Set([".", ...(pinned ?? shallow)])],
    tooDeep: found.length - shallow.length,
    nestedFolders: (agent, cwd) =>
      cached(indexes, agent, () => indexByAncestor(foldersOf(agent, contextFiles))).get(cwd) ?? [],
  };
}

/** A nested `docs/agents.md` is usually a manual page that merely shares its name with a context file. */
export function isManualPage({ path, owners }: ContextFile): boolean {
  const folder = parentOf(path);
  return (
    folder !== "." &&
    /^[a-z]+\.md$/.test(nameOf(path)) &&
    [...owners.values()].every((owner) => owner === folder)
  );
}
