import { dirname, isAbsolute } from "node:path";
import type { Entry, Workspace } from "@loadlint/core";
import { isInDependencyFolder } from "@loadlint/core/engine";
import { openWorkspace } from "@loadlint/node";
import { diskFiles } from "@loadlint/node/host";

/** A lone file may lie in a folder as large as a home, so only what is beside it is listed. */
function shallowWorkspace(root: string): Workspace {
  const files = diskFiles(root);
  const paths = files.list(".").flatMap(({ name, kind }) => (kind === "directory" ? [] : name));
  return { ...files, inventory: { paths, ignored: [] } };
}

/** The disk as last read. Unchanged files keep their byte arrays, which lets the linter reuse its work on them. */
export class DiskCache {
  readonly #open: () => Promise<Workspace>;
  readonly #contents = new Map<string, Uint8Array>();
  readonly #listed = new Set<string>();
  #current: Promise<Workspace> | undefined;
  #ignoredFolders: readonly string[] = [];

  constructor(root: string, options: { local: boolean; shallow: boolean }) {
    this.#open = async () => (options.shallow ? shallowWorkspace(root) : openWorkspace(root, options));
  }

  workspace(): Promise<Workspace> {
    this.#current ??= this.#reopen().catch((thrown: unknown) => {
      this.#current = undefined;
      throw thrown;
    });
    return this.#current;
  }

  /** The folders that results depend on: those of the files that were read, then the root's that were listed. */
  get foldersInUse(): string[] {
    const listed = [...this.#listed].filter((folder) => !isAbsolute(folder));
    return [...[...this.#contents.keys()].map((path) => dirname(path)), ...listed];
  }

  /** Takes note of a file event, and returns whether it can alter a result. A path outside the root is absolute. */
  notice(path: string, kind: "content" | "existence"): boolean {
    const wasRead = this.#contents.has(path);
    if (kind === "content" && !wasRead && !path.endsWith(".gitignore")) return false;
    const isOutOfSight =
      isAbsolute(path) ||
      /(?:^|\/)\.git\//.test(path) ||
      isInDependencyFolder(path) ||
      this.#ignoredFolders.some((folder) => path.startsWith(folder));
    if (isOutOfSight && !wasRead) return false;
    this.#current = undefined;
    return true;
  }

  async #reopen(): Promise<Workspace> {
    const disk = await this.#open();
    this.#ignoredFolders = disk.inventory?.ignored.filter((path) => path.endsWith("/")) ?? [];
    const listings = new Map<string, readonly Entry[]>();
    const checked = new Map<string, Uint8Array>();
    return {
      ...disk,
      list: (directory) => {
        this.#listed.add(directory);
        const entries = listings.get(directory) ?? disk.list(directory);
        listings.set(directory, entries);
        return entries;
      },
      read: (path) => {
        const bytes = checked.get(path) ?? this.#reuse(path, disk.read(path));
        checked.set(path, bytes);
        return bytes;
      },
    };
  }

  #reuse(path: string, bytes: Uint8Array): Uint8Array {
    const earlier = this.#contents.get(path);
    if (earlier && Buffer.compare(earlier, bytes) === 0) return earlier;
    this.#contents.set(path, bytes);
    return bytes;
  }
}
