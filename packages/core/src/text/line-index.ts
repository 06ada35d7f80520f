import { cached } from "./cache.ts";
import { lastAtOrBefore } from "./search.ts";
import type { Position, Range } from "./types.ts";

export class LineIndex {
  readonly #text: string;
  readonly #starts: number[];

  constructor(text: string) {
    this.#text = text;
    this.#starts = [text.startsWith("\uFEFF") ? 1 : 0];
    const uniform = text.includes("\r") ? text.replace(/\r(?!\n)/g, "\n") : text;
    for (let start = 0; (start = uniform.indexOf("\n", start) + 1) > 0;) this.#starts.push(start);
  }

  position(offset: number): Position {
    const index = lastAtOrBefore(this.#starts, offset);
    return { line: index + 1, column: Math.max(offset - (this.#starts[index] ?? 0), 0) + 1 };
  }

  /** The whole lines that a range touches, the last line end included. */
  expand([start, end]: Range): Range {
    const first = lastAtOrBefore(this.#starts, start);
    const last = lastAtOrBefore(this.#starts, Math.max(start, end - 1));
    return [this.#starts[first] ?? 0, this.#starts[last + 1] ?? this.#text.length];
  }
}

const indexes = new WeakMap<object, LineIndex>();

export const lineIndexOf = (file: { readonly text: string }): LineIndex =>
  cached(indexes, file, () => new LineIndex(file.text));
