/** Tests a text, and finds the first match in it. */
export type Pattern = Pick<RegExp, "test" | "exec">;

/**
 * Matches any of some phrases as whole words in a `plain` text. Phrases are regular expressions, separated by a
 * comma and white space. It is compiled on first use.
 */
export function anyPhrase(phrases: string): Pattern {
  let compiled: RegExp | undefined;
  const regex = (): RegExp =>
    (compiled ??= new RegExp(`\\b(?:${phrases.trim().split(/,\s+/).join("|")})(?![\\w-])`));
  return { test: (text) => regex().test(text), exec: (text) => regex().exec(text) };
}
