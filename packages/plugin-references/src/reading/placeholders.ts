import { wordSet } from "../lists.ts";

const STAND_IN_WORDS = wordSet(
  "foo bar baz qux foobar xyz xxx xxxx yyy abc my your some something whatever placeholder",
);
const STAND_IN_NAMES = wordSet(`
  name filename file dir folder x y z a b example feature-name featurename file1 file2 specific script
  module-name package-name script-name target-name
`);

const BLANK = /path\/to\b|NNN|YYYY|yyyy|XX|\bN\b|X\.Y|[a-z]Here\b|\.\.\./;
const VARIABLE = /^(?:YEAR|DATE|VERSION|NAME|ID|SLUG|[A-Z]+_(?:ID|DIR|ROOT|PATH|HOME))$/;

const stemsOf = (text: string): string[] =>
  text.split(/[/:]/).map((segment) => segment.replace(/(?<=.)\..*/s, ""));

const wordsOf = (stem: string): string[] =>
  stem
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .split(/[^a-z\d]+/)
    .filter((word) => word !== "test");

/** Whether a name has a part that the reader is plainly meant to fill in. */
export function hasBlank(text: string): boolean {
  // `nav-bar` is a real name.
  const isStandIn = (word: string, place: number) =>
    STAND_IN_WORDS.has(word) && (word !== "bar" || place === 0);
  return (
    BLANK.test(text) || stemsOf(text).some((stem) => VARIABLE.test(stem) || wordsOf(stem).some(isStandIn))
  );
}

/** Whether a path or script name may stand for another: it has a blank, or is as bland as `new-feature`. */
export function isPlaceholder(text: string): boolean {
  const names = stemsOf(text).map(wordsOf);
  const isBland = (words: string[]) => words.length > 1 && (words.at(-1) === "name" || words[0] === "new");
  return hasBlank(text) || STAND_IN_NAMES.has(names.at(-1)?.join("-") ?? "") || names.some(isBland);
}
