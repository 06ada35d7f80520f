import { wordSet } from "../lists.ts";

const STAND_IN_WORDS = wordSet(
  "foo bar baz qux foobar xyz xxx xxxx yyy abc my your some something whatever placeholder",
);
const STAND_IN_NAMES = wordSet(`
  name filename file dir folder x y z a b example feature-name featurename file1 file2 specific script
  module-name package-name script-name target-name
`);

/** Whether a path or script name stands for one that the reader is to fill in. */
export function isPlaceholder(text: string): boolean {
  if (/path\/to\b|NNN|YYYY|yyyy|XX|\bN\b|X\.Y|[a-z]Here\b|\.\.\./.test(text)) return true;
  return text.split(/[/:]/).some((segment, index, segments) => {
    const stem = segment.replace(/(?<=.)\..*/s, "");
    const words = stem
      .replace(/([a-z])([A-Z])/g, "$1 $2")
      .toLowerCase()
      .split(/[^a-z\d]+/)
      .filter((word) => word !== "test");
    const isLast = index === segments.length - 1;
    return (
      (isLast && STAND_IN_NAMES.has(words.join("-"))) ||
      words.some((word, place) => STAND_IN_WORDS.has(word) && (word !== "bar" || place === 0)) ||
      (words.length > 1 && (words.at(-1) === "name" || words[0] === "new")) ||
      /^(?:YEAR|DATE|VERSION|NAME|ID|SLUG|[A-Z]+_(?:ID|DIR|ROOT|PATH|HOME))$/.test(stem)
    );
  });
}
