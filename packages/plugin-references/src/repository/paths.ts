import { posix } from "node:path";

export const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

export const folderOf = (path: string): string =>
  path.includes("/") ? path.slice(0, path.lastIndexOf("/")) : ".";

export const childOf = (folder: string, name: string): string =>
  folder === "." ? name : `${folder}/${name}`;

export const isOutside = (path: string): boolean => path === ".." || /^(?:\.\.|~)?\//.test(path);

export const isWithin = (path: string, folder: string): boolean =>
  folder === "." || path === folder || path.startsWith(`${folder}/`);

/** In lower case and without its dot. Empty for a dot file. */
export const extensionOf = (path: string): string =>
  /[^/.]\.([A-Za-z\d]+)$/.exec(path)?.[1]?.toLowerCase() ?? "";

/** Both paths are taken from the root, so that the process's own folder plays no part. */
export const relativeTo = (folder: string, path: string): string => posix.relative(`/${folder}`, `/${path}`);

/** The folder and each one above it, up to the root. */
export function upwardFrom(folder: string): string[] {
  const folders = [folder];
  for (let at = folder; at !== ".";) folders.push((at = folderOf(at)));
  return folders;
}

export function append<Key, Value>(groups: Map<Key, Value[]>, key: Key, value: Value): void {
  const group = groups.get(key);
  if (group) group.push(value);
  else groups.set(key, [value]);
}
