import type { Files } from "@loadlint/core";
import { folderOf, isInRepository, joinPaths, MANIFESTS, memoize, nameOf } from "@loadlint/kit";

const MOST_MENTIONS = 150;
const MOST_PLACES = 3;
/** The places that a pointer names must hold this share of the paths on its page, or they would mislead. */
const LEAST_COVERED = 0.6;

const PATH = /(?<![^\s`(])(?:\.\/)?[\w.@-]+(?:(?:\/[\w.@-]+)+\/?|\/|\.\w{1,6})(?![^\s`):])/g;
/** A class, function, constant or flag in a code span. */
const NAME = /(?<=`)(?=[\w.]*(?:[a-z][A-Z]|[A-Za-z]_[A-Za-z]))[A-Za-z]\w{3,30}(?=(?:\([^`\n]{0,40}\))?`)/g;
const MOST_NAMES = 3;
const MOST_PER_USE = 1500;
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

/** The few files or folders that most of these paths lie in, as narrowly as they can be named. */
export function placesAmong(files: Files, paths: readonly string[], owner: string): string[] {
  const isBroad = (path: string) => path === "." || path === owner || BROAD.test(path);
  let places = paths.filter((path) => !isBroad(path));
  const total = places.length;
  for (let depth = Math.max(0, ...places.map((path) => path.split("/").length)); depth > 0; depth--) {
    const named = new Set(places);
    places = places.map((path) => files.ancestors(path).findLast((folder) => named.has(folder)) ?? path);
    const top = byCount(places).filter(([, count], rank) => rank < MOST_PLACES && count * 8 >= total);
    if (top.reduce((sum, [, count]) => sum + count, 0) >= total * LEAST_COVERED)
      return top.map(([path]) => (files.stat(path) === "directory" ? `${path}/` : path));
    places = places.map((path) =>
      path.split("/").length < depth || isBroad(folderOf(path)) ? path : folderOf(path),
    );
  }
  return [];
}

/** The names from source code that some text keeps coming back to, and that the rest of its file hardly uses. */
export function namesIn(text: string, file: string): string[] {
  const count = (name: string, within: string) => within.split(name).length - 1;
  return [...new Set(text.match(NAME))]
    .slice(0, MOST_MENTIONS)
    .map((name) => ({ name, uses: count(name, text) }))
    .filter(
      ({ name, uses }) => uses > Math.max(1, text.length / MOST_PER_USE) && uses * 2 >= count(name, file),
    )
    .sort((a, b) => b.uses - a.uses)
    .slice(0, MOST_NAMES)
    .map(({ name }) => name);
}

/** A path or a name in a code span. */
const TERM = /(?<=`)[\w@./:-]{4,80}(?=(?:\([^`\n]{0,40}\))?`)/g;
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
