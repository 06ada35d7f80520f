import { countOf, memoize, nameOf } from "@loadlint/kit";
import { takeWhere } from "../lists.ts";
import type { Repository } from "../repository/repository.ts";
import type { Scope } from "./scope.ts";

/** The text of one of the repository's files. */
export interface Content {
  path: string;
  text: string;
}

const MOST_FILES = 20_000;
const MOST_BYTES = 100 * 1024 * 1024;
/** What all searches of a run may scan together. */
const MOST_SCANNED = 20 * MOST_BYTES;

const NOT_SOURCE =
  /\.(?:png|jpe?g|gif|webp|avif|ico|icns|svg|psd|mp[34]|mov|webm|wav|ogg|flac|woff2?|[ot]tf|eot|pdf|zip|t?gz|xz|jar|whl|wasm|exe|dll|so|bin|onnx|db|sqlite3?|[ct]sv|parquet|map|lockb?)$|-lock\.(?:json|yaml)$|(?:^|\/)go\.sum$/i;

const SOURCE =
  /\.(?:[cm]?[jt]sx?|vue|svelte|astro|py|go|rs|rb|php|java|kt|swift|cs|c|cc|cpp|h|dart|exs?|lua|zig|sh|sql|prisma|proto)$/;

/** A name after a keyword, or that of a method whose body opens on its line. */
const DEFINITION =
  /\b(?:function|class|interface|type|enum|struct|trait|model|message|def|fn|fun|func(?: \([^)\n]{1,80}\))?|(?:export|pub) const|(?:CREATE TABLE|create table)(?: IF NOT EXISTS| if not exists)?) (?:public\.)?["`]?(\w+)|\n[ \t]{1,8}(?:[a-z]+ ){0,3}(?:[A-Z][\w<>]* )?(\w+)\([^()\n]{0,200}\)(?:: [^\n{]{1,100})? \{/g;

/** With this many empty source files and no other, the rest are taken to be empty too. */
const MOST_EMPTY = 50;

const decoder = new TextDecoder();

/** The repository's text files, each read when a search first gets to it. */
class Contents {
  readonly #repository: Repository;
  readonly #paths: string[];
  readonly #texts = new Map<string, string>();
  readonly #found = new Map<string, Content[]>();
  readonly #occurs = new Map<string, boolean>();
  #defined: Set<string> | undefined;
  #bytes = 0;
  #scanned = 0;
  #empty = 0;
  /** Why finding nothing proves nothing. */
  #gap: string | undefined;

  constructor(repository: Repository) {
    this.#repository = repository;
    const { files } = repository;
    this.#paths = files.glob("**").filter((path) => !NOT_SOURCE.test(path));
    if (this.#paths.length > MOST_FILES) this.#gap = `it has more than ${countOf(MOST_FILES, "file")}`;
    else if (files.isAbsent(".")) this.#gap = "some of its files are not on disk";
    else if (files.stat(".gitmodules") === "file") this.#gap = "some of its files are in submodules";
  }

  get gap(): string | undefined {
    return (
      this.#gap ??
      (this.#empty > 2 && this.#empty * 2 > this.#paths.length ? "most of its files are empty" : undefined)
    );
  }

  #read(path: string): string {
    const { files } = this.#repository;
    const bytes = files.peek(path);
    if (!bytes && files.stat(path) === "file") this.#gap = `${path} is too large or cannot be read`;
    if (bytes?.length === 0) this.#empty++;
    const text = !bytes || bytes.subarray(0, 1000).includes(0) ? "" : decoder.decode(bytes);
    if ((this.#bytes += text.length) > MOST_BYTES) this.#gap = "it holds more than 100 MiB of text";
    this.#texts.set(path, text);
    return text;
  }

  *#each(paths: RegExp): Generator<Content> {
    const like = this.#repository.remember(`paths ${paths}`, () =>
      this.#paths.filter((path) => paths.test(path)),
    );
    for (const path of like) {
      if (this.#gap !== undefined) return;
      const text = this.#texts.get(path) ?? this.#read(path);
      if ((this.#scanned += text.length + 100) > MOST_SCANNED)
        this.#gap = "there are too many names to look for";
      yield { path, text };
    }
  }

  search(pattern: RegExp, paths: RegExp, most: number): Content[] {
    const key = `${pattern} ${paths} ${most}`;
    const known = this.#found.get(key);
    if (known) return known;
    const found: Content[] = [];
    for (const content of this.#each(paths))
      if (pattern.test(content.text) && found.push(content) === most) break;
    this.#found.set(key, found);
    return found;
  }

  /** One pass for all the names, which ends when the last has turned up. */
  absentAmong(names: readonly string[]): string[] {
    const sought = new Set(names.filter((name) => !this.#occurs.has(name)));
    for (const name of sought) this.#occurs.set(name, false);
    const anySought = () => new RegExp([...sought].map(escaped).join("|"));
    let [pattern, size] = [anySought(), sought.size];
    for (const { text } of sought.size > 0 ? this.#each(CODE) : []) {
      if (!pattern.test(text)) continue;
      for (const name of sought) if (text.includes(name) && sought.delete(name)) this.#occurs.set(name, true);
      if (sought.size === 0) break;
      if (sought.size * 2 <= size) [pattern, size] = [anySought(), sought.size];
    }
    return names.filter((name) => !this.#occurs.get(name));
  }

  get defined(): ReadonlySet<string> {
    if (this.#defined) return this.#defined;
    this.#defined = new Set();
    for (const { text } of this.#each(SOURCE))
      for (const [, keyed, method] of text.matchAll(DEFINITION)) this.#defined.add(keyed ?? method ?? "");
    return this.#defined;
  }
}

const contentsOf = memoize((repository: Repository) => new Contents(repository));

/** The first `most` files whose path and text match. `undefined`, with a `skip`, if some may have been missed. */
export function search(scope: Scope, pattern: RegExp, paths: RegExp, most: number): Content[] | undefined {
  const found = contentsOf(scope.repository).search(pattern, paths, most);
  return found.length === most || isWhole(scope) ? found : undefined;
}

function isWhole(scope: Scope): boolean {
  const { gap } = contentsOf(scope.repository);
  if (gap !== undefined) scope.skip(`the repository was not searched in full: ${gap}`);
  return gap === undefined;
}

/** The names that no code or settings file has, even as part of a word. None, with a `skip`, if it cannot tell. */
export function absentAmong(scope: Scope, names: readonly string[]): ReadonlySet<string> {
  const absent = contentsOf(scope.repository).absentAmong(names);
  return new Set(absent.length > 0 && isWhole(scope) ? absent : []);
}

/** Whether the repository's own code declares a name, where that of a dependency would only be used. */
export const isDefined = ({ repository }: Scope, name: string): boolean =>
  contentsOf(repository).defined.has(name);

/** Without any source code, what a file says of the code is a plan or a copy. */
export const hasCode = memoize(({ files }: Repository): boolean =>
  takeWhere(files.glob("**"), (path) => SOURCE.test(path), MOST_EMPTY).some(
    (path) => files.peek(path)?.length !== 0,
  ),
);

export const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** Every path but those of context files, which repeat each other, and of change logs, which recall what is gone. */
export const otherPathsOf = memoize((agents: Scope["agents"]): RegExp => {
  const names = agents.all.flatMap(({ files }) => files.map(nameOf)).filter((name) => !name.includes("*"));
  return new RegExp(
    `^(?!(?:.*/)?(?:${[...names.map(escaped), "(?:CHANGELOG|CHANGES|HISTORY)[^/]*"].join("|")})$)`,
  );
});

export const CODE = /^(?!.*\.(?:mdx?|mdc|rst|txt|html)$)/;
