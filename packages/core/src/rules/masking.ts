import type { Plugin } from "../plugins/plugin.ts";
import { cached } from "../text/cache.ts";
import type { Range, SourceFile } from "../text/types.ts";

/** A run of this many characters from a secret is masked wherever it shows up. */
const FRAGMENT = 8;

function blank(text: string, ranges: readonly Range[]): string {
  let result = "";
  for (const [start, end] of ranges.toSorted((a, b) => a[0] - b[0])) {
    const from = Math.max(start, result.length);
    result += text.slice(result.length, from) + text.slice(from, end).replace(/[^\r\n]/g, "*");
  }
  return result + text.slice(result.length);
}

/** Keeps what plugins call secret out of reports. */
export class Masker {
  readonly #plugins: Plugin[];
  readonly #secrets = new WeakMap<SourceFile, string[]>();

  constructor(plugins: Iterable<Plugin>) {
    this.#plugins = [...plugins].filter((plugin) => plugin.findSecrets);
  }

  #find(text: string): Range[] {
    return this.#plugins.flatMap((plugin) => plugin.findSecrets?.(text) ?? []);
  }

  /** For a whole file, in which a secret can be recognised. */
  mask(text: string): string {
    return blank(text, this.#find(text));
  }

  /** For quotations from these files, which may hold too little of a secret to recognise it by its form. */
  forQuotesFrom(files: Iterable<SourceFile | undefined>): (quote: string) => string {
    const fragments = new Set<string>();
    for (const file of files) {
      if (!file) continue;
      for (const secret of cached(this.#secrets, file, ({ text }) =>
        this.#find(text).map((range) => text.slice(...range)),
      )) {
        for (let at = 0; at + FRAGMENT <= secret.length; at++) fragments.add(secret.slice(at, at + FRAGMENT));
      }
    }
    if (fragments.size === 0) return (quote) => quote;
    return (quote) => {
      const ranges: Range[] = [];
      for (let at = 0; at + FRAGMENT <= quote.length; at++) {
        if (fragments.has(quote.slice(at, at + FRAGMENT))) ranges.push([at, at + FRAGMENT]);
      }
      return blank(quote, ranges);
    };
  }
}
