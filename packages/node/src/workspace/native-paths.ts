import path from "node:path";

export const toPosix = (native: string): string => native.replaceAll(path.sep, "/");

/** The POSIX path of `target` from `root`, `.` for the root itself, or `undefined` if it lies outside. */
export function pathInRoot(root: string, target: string): string | undefined {
  const relative = toPosix(path.relative(root, target));
  const isOutside = relative === ".." || relative.startsWith("../") || path.isAbsolute(relative);
  return isOutside ? undefined : relative || ".";
}
