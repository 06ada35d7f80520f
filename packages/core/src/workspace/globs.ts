import picomatch from "picomatch";

/** Matches POSIX paths, dot files included, alike on every system. */
export function globMatcher(pattern: string): (path: string) => boolean {
  const matches = picomatch(pattern, { dot: true, windows: false });
  // Given a second argument, as by `filter`, picomatch returns an object in place of a verdict.
  return (path) => matches(path);
}

export const isLiteral = (pattern: string): boolean => !/[*?[\]{}()!\\]/.test(pattern);

/** Matches the globs of a config. A folder stands for all that it holds, and a later `!` glob takes paths back. */
export function pathMatcher(patterns: readonly string[]): (path: string) => boolean {
  const tests = patterns.map((pattern) => {
    const negated = pattern.startsWith("!");
    // People on Windows write backslashes. Only one before a bracket or brace is taken as an escape.
    const slashed = pattern.slice(negated ? 1 : 0).replace(/\\(?![[\](){}])/g, "/");
    const glob = slashed.replace(/^\.?\/|\/$/g, "") || "**";
    const itself = globMatcher(glob);
    const inside = globMatcher(`${glob}/**`);
    return { negated, matches: (path: string) => path === glob || itself(path) || inside(path) };
  });
  return (path) => tests.findLast(({ matches }) => matches(path))?.negated === false;
}
