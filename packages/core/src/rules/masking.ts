import type { Plugin } from "../plugins/plugin.ts";
import { cached } from "../text/cache.ts";
import type { Range, SourceFile } from "../text/types.ts";

const FRAGMENT = 8;
/** Some thousands of secrets. Past this, every word that looks random is masked, in place of remembering more. */
const MOST_FRAGMENTS = 200_000;
const RANDOM_LOOKING = /[A-Za-z\d+/]{2,}/g;
const maskIfRandom = (word: string): string =>
  /[a-z][A-Z\d]|\d[A-Za-z]|[A-Z]\d/.test(word) ? "*".repeat(word.length) : word;

/** Each short run of a text that reaches into a secret, with its secret part. A quotation may be cut anywhere. */
function* fragmentsOf(text: string, [start, end]: Range): Generator<[string, Range]> {
  for (let at = Math.max(0, start - FRAGMENT + 1); at < end && at + FRAGMENT <= text.length; at++) {
    yield [text.slice(at, at + FRAGMENT), [Math.max(0, start - at), Math.min(FRAGMENT, end - at)]];
  }
}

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
  readonly #secrets = new WeakMap<SourceFile, Range[]>();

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
    const fragments = new Map<string, Range>();
    for (const file of files) {
      if (!file) continue;
      for (const secret of cached(this.#secrets, file, ({ text }) => this.#find(text))) {
        if (fragments.size > MOST_FRAGMENTS) break;
        for (const [fragment, part] of fragmentsOf(file.text, secret)) fragments.set(fragment, part);
      }
    }
    if (fragments.size === 0) return (quote) => quote;
    return (quote) => {
      const ranges: Range[] = [];
      for (let at = 0; at + FRAGMENT <= quote.length; at++) {
        const part = fragments.get(quote.slice(at, at + FRAGMENT));
        if (part) ranges.push([at + part[0], at + part[1]]);
      }
      const masked = blank(quote, ranges);
      return fragments.size > MOST_FRAGMENTS
        ? this.mask(masked).replace(RANDOM_LOOKING, maskIfRandom)
        : masked;
    };
  }
}
