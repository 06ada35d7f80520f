// Arithmetic on the engine's canonical paths, which are POSIX on every system and hold no `.` step.

export const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

export const folderOf = (path: string): string => path.slice(0, Math.max(path.lastIndexOf("/"), 0)) || ".";

export const inFolder = (folder: string, name: string): string =>
  folder === "." ? name : `${folder}/${name}`;

export const beside = (path: string, name: string): string => inFolder(folderOf(path), name);

export const isInRepository = (path: string): boolean => !/^(?:\.\.\/|~\/|\/|[A-Za-z]:\/)/.test(path);

/** The path that a file must write to import another. Both are in the repository. */
export function pathFrom(importer: string, target: string): string {
  const from = importer.split("/").slice(0, -1);
  const to = target.split("/");
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  return "../".repeat(from.length - shared) + to.slice(shared).join("/");
}
