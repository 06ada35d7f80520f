import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { moduleResolve } from "import-meta-resolve";

export const isPathSpecifier = (specifier: string): boolean =>
  /^\.\.?(?:[\\/]|$)/.test(specifier) || path.isAbsolute(specifier);

/** The real file that a path or package name means in the file `from`, or `undefined` if there is none. */
export function resolveSpecifier(specifier: string, from: string): string | undefined {
  const beside = path.resolve(path.dirname(from), specifier);
  const ways = [
    // A package can offer an entry to `import` alone, or to `require` alone.
    () => fileURLToPath(moduleResolve(specifier, pathToFileURL(from), new Set(["node", "import"]))),
    () => createRequire(from).resolve(specifier),
    () => beside,
  ];
  for (const resolve of isPathSpecifier(specifier) ? ways.toReversed() : ways) {
    try {
      const file = resolve();
      if (path.isAbsolute(file) && fs.statSync(file).isFile()) return fs.realpathSync.native(file);
    } catch {
      // The next way may find it.
    }
  }
  return undefined;
}
