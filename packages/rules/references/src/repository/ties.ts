import type { Document } from "@loadlint/core";
import { memoize, nameOf } from "@loadlint/kit";
import { manifestsWithScript } from "../tasks/manifests.ts";
import { SCRIPT_WORDS } from "../tasks/package-commands.ts";
import type { Repository } from "./repository.ts";

/** What the source files that a text names say about whose text it is. */
export interface Ties {
  /** How many the repository has, in any folder. */
  found: number;
  /** How many of those are particular to it: neither a name that any project has, nor a tool's own file. */
  own: number;
  lost: number;
}

const EXTENSION =
  /\.(?<=\w\.)(?:[cm]?[jt]sx?|vue|svelte|py|rs|go|rb|php|java|kt|swift|dart|exs?|cs|cpp|[ch]|sql|tf|sh|ps1|mdx?|ya?ml)(?![\w/(-]|\.\w)/g;
const IN_PATH = /[\w./@+-]/;
const LONGEST = 200;
/** Any project of its kind has a file of this name. */
const COMMON =
  /^(?:index|main|mod|lib|app|page|layout|route|types?|utils?|config|settings|setup|conftest|middleware|__init__|readme|changelog|contributing|skill|docker-compose|ci)\.|\.config\./i;

/** The words of a text that end like the name of a source file. The bare text tells, so it costs no parse. */
export const filesNamedIn = memoize(({ text }: Document): string[] => {
  const words = new Set<string>();
  for (const { 0: ending, index } of text.matchAll(EXTENSION)) {
    let start = index;
    while (index - start < LONGEST && IN_PATH.test(text.charAt(start - 1))) start--;
    const word = text.slice(start, index + ending.length);
    // Neither a URL, a path in the home folder nor a product such as Next.js.
    if (!/^\/\/|(?:^|\/)[A-Z][a-z]+\.js$/.test(word) && text[start - 1] !== "~") words.add(word);
  }
  return [...words];
});

const isToolsOwn = (path: string): boolean =>
  /(?:^|\/)[._][^/.][^/]*\//.test(path) && !/workflows\/|__/.test(path);

const counted = new WeakMap<Document, [Repository, Ties]>();

export function tiesOf(repository: Repository, document: Document): Ties {
  const known = counted.get(document);
  if (known?.[0] === repository) return known[1];
  const ties = { found: 0, own: 0, lost: 0 };
  for (const word of filesNamedIn(document)) {
    const name = nameOf(word);
    const [namesake] = repository.paths.endingLike(name);
    if (namesake === undefined) {
      if (!name.startsWith(".") && !/\.ya?ml$/.test(name) && !isToolsOwn(word)) ties.lost++;
      continue;
    }
    ties.found++;
    const path = word.replace(/^[@./]*\/|^@/, "");
    const [exact] = repository.paths.endingLike(path);
    const isDeep = path.split("/").length > (COMMON.test(name) ? 3 : 1);
    const isParticular = (exact && isDeep) || (!COMMON.test(name) && /[a-z\d][-_]\w|[a-z][A-Z]/.test(name));
    if (isParticular && !isToolsOwn(exact ?? namesake)) ties.own++;
  }
  counted.set(document, [repository, ties]);
  return ties;
}

const RUNS_SCRIPT = /\b(?:p?npm|yarn|bun) (?:run )?(\w[\w:-]{0,60})/g;

/** How many of the repository's package scripts a text runs, but for those like `build` that any project has. */
export function scriptsRunBy(repository: Repository, { text }: Document): number {
  const names = new Set(Array.from(text.matchAll(RUNS_SCRIPT), ([, name = ""]) => name));
  const isOwn = (name: string) => !SCRIPT_WORDS.has(name) && manifestsWithScript(repository, name).length > 0;
  return [...names].filter(isOwn).length;
}
