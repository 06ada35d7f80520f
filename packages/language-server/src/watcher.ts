import fs from "node:fs";
import path from "node:path";

/** Each watch takes one of the system's few, which other programs need too. */
const MOST_FOLDERS = 500;

export type FileEvent = (file: string, kind: "content" | "existence") => void;

/** Watches the folders that matter most, because not every editor reports changes on disk. */
export class Watcher {
  readonly #onEvent: FileEvent;
  readonly #watches = new Map<string, fs.FSWatcher>();

  constructor(onEvent: FileEvent) {
    this.#onEvent = onEvent;
  }

  /** Watches these folders, most important first, and no others. */
  watch(folders: Iterable<string>): void {
    const wanted = new Set([...new Set(folders)].slice(0, MOST_FOLDERS));
    for (const folder of this.#watches.keys()) if (!wanted.has(folder)) this.#stop(folder);
    for (const folder of wanted) if (!this.#watches.has(folder)) this.#start(folder);
  }

  #start(folder: string): void {
    try {
      const watch = fs.watch(folder, { persistent: false }, (event, name) => {
        const file = path.join(folder, name ?? "");
        // A folder that is replaced needs a new watch, which the next run sets up.
        if (event === "rename") this.#stop(file);
        this.#onEvent(file, event === "rename" ? "existence" : "content");
      });
      this.#watches.set(
        folder,
        watch.on("error", () => this.#stop(folder)),
      );
    } catch {
      // The folder is gone or the system is out of watches. Saves and the editor's own events still arrive.
    }
  }

  #stop(folder: string): void {
    this.#watches.get(folder)?.close();
    this.#watches.delete(folder);
  }
}
