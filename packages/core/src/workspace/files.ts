import { cached } from "../text/cache.ts";
import { LoadlintError } from "../text/errors.ts";
import { sourceFile } from "../text/source-file.ts";
import type { SourceFile } from "../text/types.ts";
import { Absence } from "./absence.ts";
import { globMatcher, isLiteral } from "./globs.ts";
import { IgnoreRules } from "./ignore-rules.ts";
import { ownPaths } from "./listing.ts";
import { isInRepository, isPlain, nameOf, folderOf } from "./paths.ts";
import { MAX_LINK_HOPS, Tree } from "./tree.ts";
import type { Files, PathKind, Workspace } from "./types.ts";

export const MAX_FILE_BYTES = 8 * 1024 * 1024;
const MAX_LINES = 1_000_000;

function hasTooManyLines(bytes: Uint8Array): boolean {
  if (bytes.length <= MAX_LINES) return false;
  let lines = 0;
  for (let at = 0; at < bytes.length; at++)
    if (bytes[at] === 0x0a || (bytes[at] === 0x0d && bytes[at + 1] !== 0x0a)) lines++;
  return lines > MAX_LINES;
}

/** What a workspace throws in place of reading a file above the limit. */
export class FileTooLarge extends LoadlintError {
  constructor(path: string, limit = "8 MiB") {
    super(
      `${path} is larger than the file size limit of ${limit}, so it was not read and what agents get from it is unknown. Split it, or remove what was added by mistake.`,
    );
  }
}

interface Lookup {
  kind: PathKind;
  real: string;
  realPath: string;
  file?: SourceFile | undefined;
}

/** The files of one run. */
export class RunFiles implements Files {
  /** Every file read so far, by real path. */
  readonly opened = new Map<string, SourceFile | undefined>();
  readonly tooLarge: FileTooLarge[] = [];
  readonly #workspace: Workspace;
  readonly #tree: Tree;
  readonly #ignored: ReadonlySet<string>;
  readonly #lookups = new Map<string, Lookup>();
  readonly #ancestors = new Map<string, readonly string[]>();
  readonly #names = new Map<string, readonly string[]>();
  readonly #globs = new Map<string, readonly string[]>();
  readonly #sharedRules = new IgnoreRules((path) => this.#ignoreFile(path));
  #allRules: IgnoreRules | undefined;
  #absence: Absence | undefined;
  #pathsByName: Map<string, string[]> | undefined;

  /** `named` paths are visible even if they are ignored. */
  constructor(workspace: Workspace, named: readonly string[] = []) {
    this.#workspace = workspace;
    this.#ignored = new Set(workspace.inventory?.ignored.map((path) => path.replace(/\/$/, "")));
    const hidden = new Set(workspace.machine ? [] : this.#ignored);
    for (const path of named) {
      for (let shown = path; shown !== folderOf(shown); shown = folderOf(shown)) hidden.delete(shown);
    }
    this.#tree = new Tree(workspace, hidden);
  }

  isIgnored(path: string, hops = 0): boolean {
    const bare = path.replace(/\/$/, "");
    if (!isPlain(bare)) return false;
    for (let at = bare; at !== "."; at = folderOf(at)) if (this.#ignored.has(at)) return true;
    const kind = this.stat(bare);
    if (kind === "dangling" && bare !== path)
      return hops < MAX_LINK_HOPS && this.isIgnored(`${this.#targetOf(bare)}/`, hops + 1);
    // A file that was added by force is not ignored, whatever the patterns say.
    return kind === "missing" && this.#sharedRules.ignores(path);
  }

  isAbsent(path: string): boolean {
    const absence = (this.#absence ??= new Absence(this.#workspace.inventory));
    if (absence.isEmpty || path === ".") return !absence.isEmpty;
    const { kind, realPath } = this.#lookUp(path);
    return kind === "dangling"
      ? absence.covers(this.#targetOf(path))
      : kind === "missing" && absence.covers(realPath);
  }

  /** Where a broken link points. */
  #targetOf(path: string): string {
    const { real, realPath } = this.#lookUp(path);
    const target = this.#tree.entries(folderOf(real)).get(nameOf(real))?.target ?? "";
    return this.resolve(folderOf(realPath), target);
  }

  canCreate(path: string): boolean {
    const real = this.realPath(path);
    if (!isPlain(real) || this.stat(real) !== "missing" || this.isIgnored(real) || this.isAbsent(real))
      return false;
    this.#allRules ??= new IgnoreRules(
      (file) => this.#ignoreFile(file),
      this.#workspace.inventory?.excludes?.(),
    );
    return !this.#allRules.ignores(real);
  }

  /** Git obeys a `.gitignore` that ignores itself, which is hidden from everything else. */
  #ignoreFile(path: string): string | undefined {
    if (!this.#ignored.has(path)) return this.open(path)?.text;
    return new RunFiles(this.#workspace, [path]).open(path)?.text;
  }

  #lookUp(path: string): Lookup {
    let lookup = this.#lookups.get(path);
    if (!lookup) {
      const { space } = this.#tree;
      const { kind, real } = this.#tree.locate(space.absolute(path));
      lookup = { kind, real, realPath: space.canonical(real) };
      this.#lookups.set(path, lookup);
    }
    return lookup;
  }

  /** Most paths that are asked about do not exist, and remembering each costs more than a look in its folder. */
  #isPlainlyMissing(path: string): boolean {
    if (!isPlain(path)) return false;
    const parent = folderOf(path);
    const folder = this.#lookups.get(parent);
    if (!folder && this.#tree.lacks(this.#lookUp(folderOf(parent)), nameOf(parent)) && parent !== ".")
      return true;
    return this.#tree.lacks(folder ?? this.#lookUp(parent), nameOf(path));
  }

  stat(path: string, importer?: string): PathKind {
    const known = this.#lookups.get(path);
    if (!known && importer === undefined && this.#isPlainlyMissing(path)) return "missing";
    const { kind, real } = known ?? this.#lookUp(path);
    return importer !== undefined && isInRepository(importer) && !this.#tree.isInBounds(real)
      ? "withheld"
      : kind;
  }

  open(path: string, importer?: string): SourceFile | undefined {
    if (this.stat(path, importer) !== "file") return undefined;
    const lookup = this.#lookUp(path);
    if (lookup.file) return lookup.file;
    const file = cached(this.opened, lookup.realPath, () => this.#read(lookup));
    return (lookup.file = file && sourceFile(file.bytes, file.path, this.resolve(".", path)));
  }

  peek(path: string): Uint8Array | undefined {
    const { kind, real } = this.#lookUp(path);
    try {
      return kind === "file" ? this.#workspace.read(this.#tree.workspacePath(real)) : undefined;
    } catch {
      return undefined;
    }
  }

  #read({ real, realPath }: Lookup): SourceFile | undefined {
    try {
      const bytes = this.#workspace.read(this.#tree.workspacePath(real));
      if (bytes.length > MAX_FILE_BYTES) this.tooLarge.push(new FileTooLarge(realPath));
      else if (hasTooManyLines(bytes)) this.tooLarge.push(new FileTooLarge(realPath, "a million lines"));
      else return sourceFile(bytes, realPath, realPath);
    } catch (error) {
      if (error instanceof FileTooLarge) this.tooLarge.push(new FileTooLarge(realPath));
    }
    return undefined;
  }

  list(directory: string): readonly string[] {
    const { kind, real } = this.#lookUp(directory);
    return kind === "directory"
      ? cached(this.#names, real, () => [...this.#tree.entries(real).keys()].sort())
      : [];
  }

  realPath(path: string): string {
    return this.#lookUp(path).realPath;
  }

  resolve(directory: string, path: string): string {
    if (isPlain(path)) {
      if (directory === ".") return path;
      if (isPlain(directory)) return `${directory}/${path}`;
    }
    const { space } = this.#tree;
    return space.canonical(space.absolute(path, space.absolute(directory)));
  }

  absolute(path: string): string {
    return this.#tree.space.absolute(path);
  }

  ancestors(directory: string): readonly string[] {
    return cached(this.#ancestors, directory, () => {
      const { space } = this.#tree;
      const folders: string[] = [];
      for (let folder = space.absolute(directory); ; folder = folderOf(folder)) {
        folders.push(space.canonical(folder));
        if (folder === folderOf(folder) || (folder === space.root && !this.#workspace.machine))
          return folders;
      }
    });
  }

  glob(pattern: string): readonly string[] {
    return cached(this.#globs, pattern, () => {
      if (pattern === "**") return ownPaths(this.#workspace);
      const name = pattern.startsWith("**/") ? pattern.slice(3) : "";
      const matches =
        name !== "" && isLiteral(name)
          ? this.#named(nameOf(name)).filter((path) => path === name || path.endsWith(`/${name}`))
          : this.glob("**").filter(globMatcher(pattern));
      // Git goes on listing a tracked file that has been deleted.
      return matches.filter((path) => this.stat(path) !== "missing");
    });
  }

  #named(name: string): readonly string[] {
    if (!this.#pathsByName) {
      this.#pathsByName = new Map();
      for (const path of this.glob("**")) cached(this.#pathsByName, nameOf(path), () => []).push(path);
    }
    return this.#pathsByName.get(name) ?? [];
  }
}
