import { cached } from "../text/cache.ts";
import { below, inFolder, nameOf, folderOf, PathSpace, stepsOf } from "./paths.ts";
import type { Entry, PathKind, Workspace } from "./types.ts";

/** Where an absolute path ends up once its links are followed. */
export interface Location {
  kind: PathKind;
  real: string;
}

/** Linux gives up at the same depth. */
export const MAX_LINK_HOPS = 40;
const MAX_PATH_LENGTH = 4096;

/** Follows links through a workspace, and hides what the mode says that an agent cannot have. */
export class Tree {
  readonly space: PathSpace;
  readonly #workspace: Workspace;
  readonly #hidden: ReadonlySet<string>;
  readonly #listings = new Map<string, Map<string, Entry>>();
  readonly #locations = new Map<string, Location>();
  readonly #linksInProgress = new Set<string>();

  /** `hidden` holds root-relative paths that count as missing. */
  constructor(workspace: Workspace, hidden: ReadonlySet<string> = new Set()) {
    const { machine } = workspace;
    this.space = new PathSpace(machine?.root ?? "/repo", machine?.home ?? "/~");
    this.#workspace = workspace;
    this.#hidden = hidden;
    // Known to be real, so they are reached even where the folders above them cannot be listed.
    for (const known of machine ? [machine.root, machine.home] : [this.space.root]) {
      for (let folder = known; !this.#locations.has(folder); folder = folderOf(folder)) {
        this.#locations.set(folder, { kind: "directory", real: folder });
      }
    }
  }

  /** The path as the workspace wants it: relative in the root, else absolute. */
  workspacePath(real: string): string {
    return below(this.space.root, real) ?? real;
  }

  /** Whether a real path is one that the repository may lead to. */
  isInBounds(real: string): boolean {
    const path = below(this.space.root, real);
    return path !== undefined && !/(?:^|\/)\.git(?:\/|$)/i.test(path);
  }

  entries(real: string): Map<string, Entry> {
    return cached(this.#listings, real, () => {
      const entries = new Map<string, Entry>();
      const path = below(this.space.root, real);
      if (path === undefined ? !this.#workspace.machine : !this.isInBounds(real)) return entries;
      for (const entry of this.#workspace.list(path ?? real)) {
        const isHidden =
          this.#hidden.size > 0 && path !== undefined && this.#hidden.has(inFolder(path, entry.name));
        if (!isHidden) entries.set(entry.name, entry);
      }
      if (path === "." && !this.#workspace.machine) entries.set(".git", { name: ".git", kind: "directory" });
      return entries;
    });
  }

  locate(absolute: string): Location {
    if (absolute.length > MAX_PATH_LENGTH) return { kind: "missing", real: absolute };
    const names: string[] = [];
    let path = absolute;
    let location = this.#locations.get(path);
    while (!location) {
      const parent = folderOf(path);
      if (parent !== path) names.push(nameOf(path));
      location = parent === path ? { kind: "directory", real: path } : this.#locations.get(parent);
      path = parent;
    }
    for (let name; (name = names.pop()) !== undefined;) {
      // Remembering each step of a long path that leads nowhere would cost the square of its length.
      if (location.kind === "missing" || location.kind === "withheld") {
        return { kind: location.kind, real: inFolder(location.real, [name, ...names.reverse()].join("/")) };
      }
      location = this.#step(location, name);
      path = inFolder(path, name);
      if (this.#linksInProgress.size === 0) this.#locations.set(path, location);
    }
    return location;
  }

  /** Whether nothing at all has this name in a folder. */
  lacks(folder: Location, name: string): boolean {
    if (folder.kind !== "directory") return folder.kind === "missing";
    return !this.#isGitFolder(folder) && !this.#find(folder.real, name);
  }

  #isGitFolder({ real }: Location): boolean {
    return real.endsWith("/.git") && below(this.space.root, real) !== undefined;
  }

  #step(parent: Location, name: string): Location {
    if (this.#isGitFolder(parent)) return { kind: "withheld", real: inFolder(parent.real, name) };
    const entry = parent.kind === "directory" ? this.#find(parent.real, name) : undefined;
    const real = inFolder(parent.real, entry?.name ?? name);
    return entry?.kind === "link"
      ? this.#follow(real, entry.target ?? "")
      : { kind: entry?.kind ?? "missing", real };
  }

  #find(folder: string, name: string): Entry | undefined {
    const entries = this.entries(folder);
    const exact = entries.get(name);
    if (exact || !this.#workspace.machine?.ignoresCase) return exact;
    const wanted = name.toLowerCase();
    return [...entries.values()].find((entry) => entry.name.toLowerCase() === wanted);
  }

  #follow(link: string, target: string): Location {
    const inProgress = this.#linksInProgress;
    if (inProgress.has(link) || inProgress.size >= MAX_LINK_HOPS) return { kind: "looping", real: link };
    inProgress.add(link);
    const { start, steps } = stepsOf(target, folderOf(link));
    let end: Location = { kind: "directory", real: start };
    for (const step of steps) {
      if (end.kind === "looping" || end.kind === "withheld") break;
      const next = step === ".." ? folderOf(end.real) : inFolder(end.real, step);
      end = end.kind === "directory" ? this.locate(next) : { kind: "missing", real: next };
    }
    inProgress.delete(link);

    if (this.isInBounds(link) && !this.isInBounds(end.real)) return { kind: "withheld", real: link };
    if (end.kind === "missing") return { kind: "dangling", real: link };
    const isBroken = end.kind === "dangling" || end.kind === "looping" || end.kind === "withheld";
    // A linked `.git` keeps its own path, so that what lies in it stays withheld.
    return isBroken || link.endsWith("/.git") ? { kind: end.kind, real: link } : end;
  }
}
