const partsOf = (path: string): string[] => path.split("/").filter((part) => part !== "" && part !== ".");

export const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

export const folderOf = (path: string): string => partsOf(path).slice(0, -1).join("/") || ".";

export const isInRepository = (path: string): boolean => !/^(?:~|\.\.)(?:\/|$)/.test(path);

export const isWithin = (path: string, folder: string): boolean =>
  folder === "." || path === folder || path.startsWith(`${folder}/`);

/** The folder that a context file speaks for: `web` for both `web/CLAUDE.md` and `web/.claude/CLAUDE.md`. */
export const ownerOf = (path: string): string =>
  folderOf(path.replace(/(^|\/)\.(?:claude|codex|cursor|gemini|hermes)\/.*/s, "$1file"));

/** A nested file with a lower-case name, such as `docs/agents.md`, is usually written for people. */
export const isManualPage = (path: string): boolean =>
  /\/(?:agents|claude|gemini)\.md$/.test(path) && !path.startsWith("~");

/** Any `..` that leads out of the root is kept. */
export function join(folder: string, path: string): string {
  const parts: string[] = [];
  for (const part of partsOf(`${folder}/${path}`)) {
    if (part === ".." && (parts.at(-1) ?? "..") !== "..") parts.pop();
    else parts.push(part);
  }
  return parts.join("/") || ".";
}

/** The way from a folder of the repository to a path. */
export function relative(folder: string, path: string): string {
  const [from, to] = [partsOf(folder), partsOf(path)];
  let common = 0;
  while (common < from.length && from[common] === to[common]) common++;
  return [...from.slice(common).map(() => ".."), ...to.slice(common)].join("/") || ".";
}
