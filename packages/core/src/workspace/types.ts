import type { SourceFile } from "../text/types.ts";

/** One name in a directory. `special` is a pipe, socket or device. */
export interface Entry {
  name: string;
  kind: "file" | "directory" | "link" | "special";
  /** For a link, where it points, as written but with forward slashes. */
  target?: string;
}

/** What lies around the repository on a real machine. Paths are absolute, real and POSIX (`C:/Users/me`). */
export interface Machine {
  root: string;
  home: string;
  env: Readonly<Record<string, string | undefined>>;
  /** As Node's `process.platform`. */
  platform: string;
  /** Whether the file system finds `agents.md` when asked for `AGENTS.md`. */
  ignoresCase?: boolean;
}

/** The repository's files as version control sees them. */
export interface Inventory {
  /** Every file and link that is tracked, or untracked and not ignored. */
  paths: readonly string[];
  /** What exists but is ignored. A directory ends in `/` and stands for all that it holds. */
  ignored: readonly string[];
  /** What belongs to the repository but cannot be seen on disk, with a lower-case phrase on why. A directory ends in `/`. */
  absent?: readonly { path: string; reason: string }[];
  /** A sentence on why the list may be incomplete. */
  caveat?: string;
  /** The ignore patterns of this clone and this user, which no commit holds. */
  excludes?(): string;
}

/**
 * The port that a host implements. It is read-only and follows no links. Paths are POSIX and relative to
 * the root; only a workspace with a `machine` is asked for absolute paths, which lie outside the root.
 */
export interface Workspace {
  /** The entries of a directory, or none if it cannot be listed. */
  list(directory: string): readonly Entry[];
  /** Throws if the file cannot be read. Returning the same array for an unchanged file saves work on it. */
  read(path: string): Uint8Array;
  /** The permission bits of a file, if it exists. Fixes use them to keep private text private. */
  mode?(path: string): number | undefined;
  /** Without it, every path that `list` reaches is part of the repository. */
  readonly inventory?: Inventory;
  /** Present in local mode. Without it the root is called `/repo` and nothing lies outside it. */
  readonly machine?: Machine;
}

/**
 * What a path leads to. `dangling` and `looping` are broken links. `withheld` leads from the repository out
 * of the root or into `.git/`, and is never read.
 */
export type PathKind = "file" | "directory" | "special" | "missing" | "dangling" | "looping" | "withheld";

/**
 * The files as plugins see them: links followed, bounds enforced, every answer cached for the run.
 *
 * Methods take a path that is relative to the root, absolute, or starts with `~`. They return canonical
 * paths: relative inside the root (`.` for the root), else `~/…` in the user's home, else `../…`.
 * Outside local mode, git-ignored paths and all paths outside the root are missing, and `.git` exists.
 */
export interface Files {
  /** Pass `importer`, the real path of the file that names `path`, to hold an import to the root as a link is. */
  stat(path: string, importer?: string): PathKind;
  /** `undefined` unless `stat` gives `file` and the file can be read. */
  open(path: string, importer?: string): SourceFile | undefined;
  /** The bytes of a file that is only searched. It is not decoded, and one that is too large just gives `undefined`. */
  peek(path: string): Uint8Array | undefined;
  /** The names in a directory, sorted by UTF-16 unit. */
  list(directory: string): readonly string[];
  /** The path with links resolved as far as it exists. A broken or withheld link stays as named. */
  realPath(path: string): string;
  /**
   * Whether version control ignores this root-relative path or a folder above it. One that does not exist is
   * judged by the `.gitignore` files, as a folder if it ends in `/`. A broken link with that ending is judged by its target.
   */
  isIgnored(path: string): boolean;
  /**
   * Whether a missing path, or a broken link's target, is or may be there in a full checkout: left out by a
   * sparse one, or in a submodule. `.` asks whether anything is.
   */
  isAbsent(path: string): boolean;
  /** Whether a fix may create this file: it is missing, not absent, and none of git's sources would ignore it. */
  canCreate(path: string): boolean;
  /** The canonical form of `path` taken from `directory`. It reads nothing and follows no links. */
  resolve(directory: string, path: string): string;
  /** The absolute POSIX form, as an agent would print it. */
  absolute(path: string): string;
  /** The directory and then each one above it, up to the root or, in local mode, the top of the file system. */
  ancestors(directory: string): readonly string[];
  /**
   * The repository's own files that match, sorted: none from ignored paths, dependency folders or nested
   * repositories. Patterns are relative to the root and match dot files. A literal name after a leading
   * globstar is looked up in an index; any other pattern costs one pass over all paths. A lone globstar
   * costs nothing, but may list tracked files that have been deleted.
   */
  glob(pattern: string): readonly string[];
}
