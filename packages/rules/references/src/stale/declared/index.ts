import type { SourceFile } from "@loadlint/core";
import { addTo, folderOf, inFolder, memoize } from "@loadlint/kit";
import type { Repository } from "../../repository/repository.ts";
import { dataOf } from "../data.ts";
import { ownFilesNamed } from "../projects.ts";
import { GO } from "./go.ts";
import { JAVASCRIPT } from "./javascript.ts";
import { lockedVersions, PYTHON, PYTHON_LOCKS } from "./python.ts";
import { RUST } from "./rust.ts";
import type { Declared } from "./types.ts";
import { VERSION_FILES } from "./version-files.ts";

export interface Declaration extends Declared {
  path: string;
}

/** One spelling for `Next.js`, `NextJS` and `next-js`. */
export const keyOf = (name: string): string => name.toLowerCase().replace(/[^a-z\d]/g, "");

/** Prose calls `@angular/core` Angular, and `github.com/labstack/echo/v4` Echo. */
function keysOf(name: string): Set<string> {
  const module = /^[\w-]+\.[\w.]+\//.test(name) ? name.replace(/[/.]v\d+$/, "").split("/") : [];
  const spellings = [
    name,
    name.replace(/^(@.+)\/core$/, "$1"),
    ...[0, -1, -2].map((from) => module.slice(from).join()),
  ];
  return new Set(spellings.map(keyOf).filter(Boolean));
}

const readers = Object.entries({ ...JAVASCRIPT, ...PYTHON, ...GO, ...RUST, ...VERSION_FILES }).map(
  ([name, read]) => ({
    name,
    read: memoize((file: SourceFile) => read(file).map((declared) => ({ ...declared, path: file.via }))),
  }),
);

/** Every version that the repository declares, by the key of its name. */
export const declarationsOf = memoize((repository: Repository): ReadonlyMap<string, Declaration[]> => {
  const byKey = new Map<string, Declaration[]>();
  for (const { name, read } of readers) {
    for (const path of ownFilesNamed(repository, [name])) {
      const file = repository.files.open(path);
      for (const declaration of file ? read(file) : [])
        for (const key of keysOf(declaration.name)) addTo(byKey, key, declaration);
    }
  }
  return byKey;
});

/** The scopes and first words of the dependencies' names. */
export const familiesOf = memoize(
  (repository: Repository) =>
    new Set([...declarationsOf(repository).values()].flat().map(({ name }) => name.split(/[/-]/, 1)[0])),
);

/** The manifests that do not parse, and so declare nothing that can be read. */
export const faultyManifestsOf = memoize((repository: Repository): { path: string }[] =>
  ownFilesNamed(repository, ["package.json", "pyproject.toml", "Cargo.toml"])
    .flatMap((path) => repository.openOwn(path) ?? [])
    .filter((file) => dataOf(file) === undefined),
);

/** What the lock file has for a Python dependency, if the manifest has one beside it. */
export function lockedFor({ files }: Repository, { name, kind, path }: Declaration): Declaration[] {
  if (kind !== "dependency" || !path.endsWith("pyproject.toml")) return [];
  return PYTHON_LOCKS.flatMap((lock) => files.open(inFolder(folderOf(path), lock)) ?? []).flatMap((lock) =>
    lockedVersions(lock, name).map((locked) => ({ ...locked, path: lock.via })),
  );
}
