import type { Loader } from "../plugins/loader.ts";
import { escapeForRegExp } from "../text/reg-exp.ts";
import { globMatcher, isLiteral } from "../workspace/globs.ts";

const anyOf = (sources: Iterable<string>): RegExp =>
  new RegExp(`(?:^|/)(?:${[...sources].join("|") || "(?!)"})`);

/** A regular expression for a file name, or for a folder (with a closing slash) and all that it holds. */
const nameSource = (name: string): string =>
  name.endsWith("/") ? `${escapeForRegExp(name.slice(0, -1))}(?:/|$)` : `${escapeForRegExp(name)}$`;

/** The literal start of a pattern: all of it, its first folder, or nothing. */
function literalStart(pattern: string): string {
  if (isLiteral(pattern)) return pattern;
  const folder = pattern.slice(0, pattern.indexOf("/") + 1);
  return isLiteral(folder) ? folder : "";
}

/** Recognises the context files of a set of loaders by their paths. */
export class ContextNames {
  /** A quick test that passes every path of interest, and few others. */
  readonly candidate: RegExp;
  /** A path in an agent's own folder, such as `.claude/`. */
  readonly inAgentFolder: RegExp;
  readonly #patterns = new Map<Loader, ((path: string) => boolean)[]>();

  constructor(loaders: readonly Loader[]) {
    const patterns = loaders.flatMap(({ meta }) => meta.files);
    const signs = loaders.flatMap(({ meta }) => meta.enabledBy ?? []);
    const starts = [...patterns.map(literalStart), ...signs];
    this.candidate = starts.includes("") ? /^/ : anyOf(new Set(starts.map(nameSource)));
    const folders = [...patterns, ...signs].flatMap((pattern) => /^\.[\w-]+\//.exec(pattern) ?? []);
    this.inAgentFolder = anyOf(new Set(folders.map(nameSource)));
    for (const loader of loaders) this.#patterns.set(loader, loader.meta.files.map(matcherFor));
  }

  /** The folder that owns a path as one of a loader's files. Of two readings, the outer one wins. */
  ownerOf(path: string, loader: Loader): string | undefined {
    const patterns = this.#patterns.get(loader) ?? [];
    let start = 0;
    do {
      const rest = path.slice(start);
      if (patterns.some((matches) => matches(rest))) return start === 0 ? "." : path.slice(0, start - 1);
      start = path.indexOf("/", start) + 1;
    } while (start > 0);
    return undefined;
  }
}

function matcherFor(pattern: string): (path: string) => boolean {
  if (isLiteral(pattern)) return (path) => path === pattern;
  const start = literalStart(pattern);
  let matches: ((path: string) => boolean) | undefined;
  return (path) => path.startsWith(start) && (matches ??= globMatcher(pattern))(path);
}

/** Whether a loader turns itself on in a repository that holds these paths. */
export function isOnByDefault({ meta }: Loader, paths: readonly string[]): boolean {
  const sign = meta.enabledBy && anyOf(meta.enabledBy.map(nameSource));
  return !sign || paths.some((path) => sign.test(path));
}
