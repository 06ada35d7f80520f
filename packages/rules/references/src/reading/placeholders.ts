import { wordSet } from "@loadlint/kit";

const STAND_IN_WORDS = wordSet(
  "foo bar baz qux foobar xyz xxx xxxx yyy abc my your some something whatever placeholder acme",
);
const STAND_IN_NAMES = wordSet(`
  name filename file dir folder x y z a b example feature feature-name featurename file1 file2 specific script
  module domain module-name package-name script-name target-name
`);

/** `particular-file` and `another_rule` have one word of each list, and no other. */
const INDEFINITE = wordSet(
  "particular specific individual single certain given another other example dummy add",
);
const KINDS = wordSet("file module feature component page rule spec case class function thing name service");

const BLANK =
  /(?:[Pp]ascal|[Cc]amel|[Kk]ebab|[Ss]nake|SNAKE)[-_]?(?:[Cc]ase|CASE)|path[/_-]to(?![a-z])|\btest_(?:provider|module|feature|component|service)\/|\bNN(?![A-Za-z])|NNN|\b0+[NX](?![A-Za-z])|YYYY|yyyy|XX|\b[NX]\b|_X\.|X\.Y\b|[a-z]Here\b|\.\.\./;
const VARIABLE = /^(?:YEAR|DATE|VERSION|NAME|ID|SLUG|[A-Z]+_(?:ID|DIR|ROOT|PATH|HOME))$/;

const stemsOf = (text: string): string[] =>
  text
    .split(/[/:]/)
    .map((segment) => (segment.includes(".", 1) ? segment.slice(0, segment.indexOf(".", 1)) : segment));

const wordsOf = (stem: string): string[] =>
  stem
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .split(/[^a-z\d]+/)
    .filter((word) => word !== "test");

/** Whether a name has a part that the reader is plainly meant to fill in. */
export function hasBlank(text: string, stems = stemsOf(text), names = stems.map(wordsOf)): boolean {
  // `nav-bar` is a real name.
  const isStandIn = (word: string, place: number) =>
    STAND_IN_WORDS.has(word) && (word !== "bar" || place === 0);
  return (
    BLANK.test(text) ||
    stems.some((stem) => VARIABLE.test(stem)) ||
    names.some((words) => words.some(isStandIn))
  );
}

function isBland(all: string[]): boolean {
  const words = all.filter((word) => /\D/.test(word));
  const [first = "", ...rest] = words;
  if (rest.length > 0 && (words.at(-1) === "name" || first === "new")) return true;
  if (rest.length === 0) return /^(?:particular|specific|another)$/.test(first);
  return INDEFINITE.has(first) && rest.every((word) => KINDS.has(word));
}

/** Whether a path or script name may stand for another: it has a blank, or is as bland as `new-feature`. */
export function isPlaceholder(text: string): boolean {
  const stems = stemsOf(text);
  const names = stems.map(wordsOf);
  return (
    hasBlank(text, stems, names) || STAND_IN_NAMES.has(names.at(-1)?.join("-") ?? "") || names.some(isBland)
  );
}
