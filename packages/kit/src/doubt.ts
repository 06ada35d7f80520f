import type { Agent, Files, ProjectContext } from "@loadlint/core";
import { jsonOf } from "./json.ts";
import { memoize } from "./memo.ts";

type Repository = Pick<ProjectContext, "files" | "agents">;

const SHARED_FILE = "AGENTS.md";

/** Tools register their MCP server with every agent that they know. */
function onlyListsServers(files: Files, path: string): boolean {
  const file = /\.jsonc?$/.test(path) && files.open(path);
  const keys = Object.keys((file && jsonOf(file)) || {}).filter((key) => key !== "$schema");
  return keys.length > 0 && keys.every((key) => key.startsWith("mcp"));
}

function hasOwnFiles(files: Files, { sign, folders }: Agent): boolean {
  const inFolders = folders.flatMap((folder) => files.list(folder.slice(0, -1)).map((name) => folder + name));
  return [...inFolders, ...(sign && !folders.includes(sign) ? [sign] : [])].some(
    (path) => path !== SHARED_FILE && !onlyListsServers(files, path),
  );
}

const agentsInDoubt = memoize(({ files, agents }: Repository): string[] => {
  const shown = agents.all.filter(({ use, sign }) => use === "in-use" && sign !== undefined);
  const chosen = shown.filter((agent) => hasOwnFiles(files, agent));
  if (chosen.length === 0 || chosen.length === shown.length) return [];
  const texts = [SHARED_FILE, ...chosen.map(({ mainFile }) => mainFile)].map(
    (path) => files.open(path)?.text,
  );
  const isNamed = ({ title }: Agent) => texts.some((text) => text?.includes(title.split(" ", 1)[0] ?? title));
  return shown.filter((agent) => !chosen.includes(agent) && !isNamed(agent)).map(({ id }) => id);
});

/**
 * Whether an agent counts as in use only by the shared `AGENTS.md` or a list of MCP servers, while another agent
 * in use has files of its own, and the root's instructions never name this one.
 */
export const isUseInDoubt = (repository: Repository, id: string): boolean =>
  agentsInDoubt(repository).includes(id);
