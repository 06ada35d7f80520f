import type { Files, SourceFile } from "@loadlint/core";
import { memoize } from "@loadlint/rule-kit";
import { append, childOf, extensionOf, folderOf, isOutside, nameOf } from "./paths.ts";

/** Where a path leads from a folder. */
export type Lookup =
  | { status: "found"; path: string }
  /** `spelling` is the path as given, in the letter case that works. */
  | { status: "wrong-case"; path: string; spelling: string }
  /** `folder` is the last one that exists, `matched` names down, and `rest` is what it lacks. */
  | { status: "missing"; folder: string; matched: number; rest: string[] }
  | { status: "unknown" };

const UNKNOWN: Lookup = { status: "unknown" };

/**
 * The repository's own paths, exactly as they are spelled. Built from the inventory and not by asking the
 * disk, so that answers do not depend on the mode or on how the disk treats letter case.
 */
export class Repository {
  readonly files: Files;
  readonly #children = new Map<string, Set<string>>([[".", new Set()]]);
  readonly #byLowerName = new Map<string, string[]>();
  readonly #endings = new Map<string, string[]>();
  #extensions: Set<string> | undefined;

  constructor(files: Files) {
    this.files = files;
    for (const path of files.glob("**")) this.#add(path);
  }

  #add(path: string): void {
    const folder = folderOf(path);
    const name = nameOf(path);
    if (!this.#children.has(folder)) {
      this.#children.set(folder, new Set());
      this.#add(folder);
    }
    this.#children.get(folder)?.add(name);
    append(this.#byLowerName, name.toLowerCase(), path);
  }

  isFolder(path: string): boolean {
    return this.#children.has(path);
  }

  namesIn(folder: string): ReadonlySet<string> {
    return this.#children.get(folder) ?? new Set();
  }

  hasExtension(extension: string): boolean {
    this.#extensions ??= new Set(Array.from(this.#byLowerName.keys(), extensionOf));
    return this.#extensions.has(extension);
  }

  /** The files and folders with this name, in any letter case. */
  named(name: string): readonly string[] {
    return this.#byLowerName.get(name.toLowerCase()) ?? [];
  }

  /** The files and folders whose path ends with these whole names. */
  endingWith(ending: string): readonly string[] {
    let paths = this.#endings.get(ending);
    if (!paths) {
      const tail = `/${ending}`;
      paths = this.named(nameOf(ending)).filter((path) => path === ending || path.endsWith(tail));
      this.#endings.set(ending, paths);
    }
    return paths;
  }

  /** Where a file went, if exactly one in the repository has its name. */
  onlyFileNamed(name: string): string | undefined {
    const [only, other] = this.endingWith(name);
    return only && !other && !this.isFolder(only) ? only : undefined;
  }

  /** A file of the repository, unless it is missing or blank and so cannot be judged. */
  openOwn(path: string): SourceFile | undefined {
    const file = this.lookUp(".", path).status === "found" ? this.files.open(path) : undefined;
    return file && /\S/.test(file.text) ? file : undefined;
  }

  lookUp(from: string, path: string): Lookup {
    const names = path.split("/");
    let at = from;
    let matched = 0;
    let isExact = true;
    for (let index = 0; index < names.length; index++) {
      const name = names[index] as string;
      if (name === "" || name === ".") continue;
      if (name === "..") {
        if (at === ".") return UNKNOWN;
        at = folderOf(at);
        continue;
      }
      // A path that goes on past a file goes through a link or into a submodule.
      if (!this.isFolder(at)) at = this.files.realPath(at);
      const children = this.#children.get(at);
      if (!children || isOutside(at)) return UNKNOWN;
      const actual = children.has(name) ? name : this.#otherSpelling(at, name);
      if (!actual)
        return { status: "missing", folder: at, matched, rest: names.slice(index).filter(Boolean) };
      isExact &&= actual.normalize() === name.normalize();
      names[index] = actual;
      at = childOf(at, actual);
      matched++;
    }
    return isExact
      ? { status: "found", path: at }
      : { status: "wrong-case", path: at, spelling: names.join("/") };
  }

  #otherSpelling(folder: string, name: string): string | undefined {
    return this.#foldedNames(this.namesIn(folder)).get(name.normalize().toLowerCase());
  }

  readonly #foldedNames = memoize(
    (names: ReadonlySet<string>) =>
      new Map(Array.from(names, (name) => [name.normalize().toLowerCase(), name])),
  );
}

export const repositoryOf = memoize((files: Files) => new Repository(files));
