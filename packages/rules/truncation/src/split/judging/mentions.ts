import type { Files } from "@loadlint/core";
import {
  folderOf,
  inFolder,
  isInRepository,
  isWithin,
  joinPaths,
  MANIFESTS,
  memoize,
  nameOf,
} from "@loadlint/kit";

const MOST_MENTIONS = 150;
const MOST_PLACES = 3;

const PATH = /(?<![^\s`(])(?:\.\/)?[\w.@-]+(?:(?:\/[\w.@-]+)+\/?|\/|\.\w{1,6})(?![^\s`):])/g;
const MOST_TERMS = 4;
/** A file that is only held up as an example is not what the text is about. */
const IN_PASSING = /\b(?:see|e\.g\.,?|such as|like) `[^`\n]*`/gi;
const TEST_FILE = /[._](?:test|spec)\.\w+$|(?:^|\/)test_[^/]+$/;
/** A folder that holds code of any subject. */
const BROAD = /^(?:(?:src|libs?|apps?|packages|crates|internal|pkg|scripts|docs?|tests?)(?:\/|$))+$/;

/** The source files and folders that some text names, once for each mention. */
export function pathsIn(files: Files, owner: string, text: string): string[] {
  return (text.match(PATH) ?? []).slice(0, MOST_MENTIONS).flatMap((token) => {
    if (/\.md[cx]?$/i.test(token) || MANIFESTS.includes(nameOf(token))) return [];
    const path = [joinPaths(owner, token), joinPaths(token)].find(
      (each) => each !== "." && isInRepository(each) && ["file", "directory"].includes(files.stat(each)),
    );
    if (path !== undefined) return [path];
    const namesakes = /^\w[\w.-]*\.\w+$/.test(token) ? files.glob(`**/${token}`) : [];
    return namesakes.length === 1 ? namesakes : [];
  });
}

const byCount = (items: readonly string[]): [string, number][] => {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
};

/** The few files or folders that these paths lie in, as narrowly as they can be named. */
function placesAmong(files: Files, paths: readonly string[], owner: string): string[] {
  const isNarrow = (path: string) => path !== "." && path !== owner && !BROAD.test(path);
  const outermost = (places: string[]) =>
    byCount(places.filter((path) => !places.some((other) => other !== path && isWithin(path, other))));
  const named = paths.filter(isNarrow);
  const places = [named, named.map(folderOf).filter(isNarrow)]
    .map(outermost)
    .find(({ length }) => length <= MOST_PLACES);
  return (places ?? []).map(([path]) => (files.stat(path) === "directory" ? `${path}/` : path));
}

/** The places that a heading names, or that have one of its words in their name and much of its text about them. */
export function placesOf(files: Files, owner: string, heading: string, words: string[], text: string) {
  const inHeading = pathsIn(files, owner, heading);
  if (inHeading.length > 0) return placesAmong(files, inHeading, owner);
  const paths = pathsIn(files, owner, text.replace(IN_PASSING, "")).filter((path) => !TEST_FILE.test(path));
  const alike = paths.filter((path) => words.some((word) => word.length > 3 && hasWord(path, word)));
  return alike.length * MOST_PLACES >= paths.length ? placesAmong(files, alike, owner) : [];
}

/** A path or a name in a code span. */
const TERM = /(?<=`)[\w@./:-]{4,80}(?=(?:\([^`\n]{0,40}\))?`)/g;
const SPAN = /(?<=^|[\s(])`[\w@.][\w@./ -]{3,45}`/gm;
const LEAST_TERMS = 5;

/** The share of some text's names and paths that the rest of its file never uses. With few of them, none. */
export function narrownessOf(text: string, rest: string): number {
  const terms = [...new Set(text.match(TERM))]
    .filter((term) => !term.endsWith(".md"))
    .slice(0, MOST_MENTIONS);
  return terms.length < LEAST_TERMS
    ? 0
    : terms.filter((term) => !rest.includes(`\`${term}`)).length / terms.length;
}

/** The names, commands and paths that some text uses most, and that the rest of its file hardly does. */
export const termsIn = (text: string, file: string): string[] =>
  byCount(text.replace(IN_PASSING, "").match(SPAN) ?? [])
    .filter(([term]) => ![TEST_FILE, BROAD].some((pattern) => pattern.test(term.slice(1, -1))))
    .slice(0, MOST_MENTIONS)
    .filter(([term, uses]) => /[a-z][A-Z]|\w[_/ .:-]+\w/.test(term) && uses * 2 > file.split(term).length - 1)
    .slice(0, MOST_TERMS)
    .map(([term]) => term);

/** A document that the repository already has under this name, or one that a pattern describes. */
export function namesakeOf(files: Files, title: string, pattern?: RegExp): string | undefined {
  const pages = ["docs", "."].flatMap((folder) => files.list(folder).map((name) => inFolder(folder, name)));
  return pages.find((path) => {
    const words = /^(.*)\.md$/.exec(nameOf(path).toLowerCase())?.[1]?.replace(/[-_]/g, " ");
    return (
      words && [title.toLowerCase(), pattern?.exec(words)?.[0]].includes(words) && !files.isIgnored(path)
    );
  });
}

const MOST_PATHS = 30_000;

const singular = (word: string): string => word.replace(/(?<=\w{3})s$/, "");

/** Whether a path has this word in one of its names. */
export const hasWord = (path: string, word: string): boolean => path.toLowerCase().includes(singular(word));

const folderNamesOf = memoize((files: Files) => {
  const sources = files
    .glob("**")
    .slice(0, MOST_PATHS)
    .filter((path) => !/(?:^|\/)\.|\.md[cx]?$/.test(path));
  const folders = [...new Set(sources.map(folderOf))];
  return new Set(folders.flatMap((folder) => folder.toLowerCase().split("/", 4).map(singular)));
});

/** Whether a folder of source code, near the top of the repository, has this name. */
export const namesFolder = (files: Files, word: string): boolean => folderNamesOf(files).has(singular(word));
