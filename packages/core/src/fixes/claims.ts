import type { Fix } from "../plugins/rule.ts";
import type { RunFiles } from "../workspace/files.ts";

/** The text that some fixes touch, so that a fix that would meet them can wait for the next pass. */
export class Claims {
  readonly #files: RunFiles;
  /** A flag for each offset, or `whole`. */
  readonly #claimed = new Map<string, Uint8Array | "whole">();

  constructor(files: RunFiles, fixes: readonly Fix[]) {
    this.#files = files;
    for (const fix of fixes) this.take(fix);
  }

  isFree(fix: Fix): boolean {
    return fix.edits.every(({ path, range: [start, end] }) => {
      const claimed = this.#claimed.get(this.#files.realPath(path));
      return (
        !claimed || (claimed !== "whole" && !spansFiles(fix) && !claimed.subarray(start, end + 1).includes(1))
      );
    });
  }

  /** Claims what a fix touches, unless some of it is taken. */
  take(fix: Fix): boolean {
    if (!this.isFree(fix)) return false;
    const needsWhole = spansFiles(fix);
    for (const { path, range } of fix.edits) {
      const realPath = this.#files.realPath(path);
      const length = this.#files.open(path)?.text.length ?? 0;
      const claimed = needsWhole ? "whole" : (this.#claimed.get(realPath) ?? new Uint8Array(length + 1));
      if (claimed !== "whole") claimed.fill(1, range[0], range[1] + 1);
      this.#claimed.set(realPath, claimed);
    }
    return true;
  }
}

/** Such a fix was planned on the files as a whole, so it needs them to itself. */
const spansFiles = ({ edits }: Fix): boolean =>
  edits.some(({ path, create }) => create || path !== edits[0]?.path);
