import { posix } from "node:path";
import { isExample, isExcused } from "../../reading/excuses.ts";
import { endOf } from "../../reading/passages.ts";
import { isPlaceholder } from "../../reading/placeholders.ts";
import { childOf, folderOf, nameOf, upwardFrom } from "../../repository/paths.ts";
import type { Lookup, Repository } from "../../repository/repository.ts";
import { mayExistUnseen } from "../../repository/unseen.ts";
import { claimsToExist, Company } from "./evidence.ts";
import { bare, type Mention, mentionsOf } from "./mentions.ts";
import type { Scope } from "./scope.ts";
import { missing, type StalePath, wrongCase } from "./verdict.ts";

const SAMPLES = /(?:^|\/)(?:_*fixtures?_*|testdata)\//;
const MODULE_SUFFIXES = [
  ".ts",
  ".tsx",
  ".js",
  ".jsx",
  ".mjs",
  ".mts",
  ".py",
  ".rs",
  ".go",
  ".md",
  ".vue",
  ".gleam",
];
const MOST_PLACES = 8;

/** The stale paths among a document's code spans and commands. */
export function staleNamedPaths(scope: Scope): StalePath[] {
  const { mentions, made } = mentionsOf(scope.document);
  const company = new Company();
  const absent: Mention[] = [];
  for (const mention of mentions) {
    if (existsAnywhere(scope.repository, mention.text)) company.add(mention);
    else absent.push(mention);
  }

  const excused = new Set(made);
  const suspects: [Mention, StalePath][] = [];
  for (const mention of absent) {
    const stale = judge(scope, mention, company);
    if (stale) suspects.push([mention, stale]);
  }
  // What one sentence excuses is excused throughout the file, with all that lies inside it.
  const relevant = new Set(suspects.flatMap(([{ text }]) => enclosing(text)));
  for (const mention of absent) {
    const path = bare(mention.text);
    if (!relevant.has(path) || excused.has(path)) continue;
    if (isExcused(scope.document.text, [mention.start, endOf(mention)], mention.passage)) excused.add(path);
  }
  const isOpen = ({ text }: Mention) =>
    !enclosing(text).some((path) => excused.has(path) && isAbsent(scope, path));
  return suspects
    .filter(
      ([mention, { messageId }]) =>
        (messageId === "wrongCase" && mention.text.includes("/")) || isOpen(mention),
    )
    .map(([, stale]) => stale);
}

const enclosing = (path: string): string[] => upwardFrom(bare(path)).slice(0, -1);

const isAbsent = ({ repository, bases }: Scope, path: string): boolean =>
  bases.every((base) => repository.lookUp(base, path).status !== "found");

/** Authors shorten paths from the left, which covers paths from a package or from a folder named nearby. */
function existsAnywhere(repository: Repository, path: string): boolean {
  const ending = bare(path.replace(/^(?:\.\.\/)+/, ""));
  return repository
    .endingWith(ending)
    .some((match) => !ending.includes("/") || !SAMPLES.test(match.slice(0, -ending.length)));
}

/** Whether it is how an import names a file: without its extension, or with that of the compiled file. */
function isModule(repository: Repository, { text, shape, role }: Mention): boolean {
  const stem = shape === "source" ? text.replace(/\.[cm]?jsx?$/, "") : text;
  if (shape === "source" ? stem === text || role === "program" : shape !== "unclear") return false;
  if (shape === "source" && !/^\.\.?\//.test(text)) return false;
  return MODULE_SUFFIXES.some((suffix) => existsAnywhere(repository, stem + suffix));
}

function startingFolders({ repository, bases, near }: Scope, { text, folders, passage }: Mention): string[] {
  if (text.startsWith("/")) return ["."];
  const starts = [...bases, ...near(passage)];
  if (folders.length === 1 && folders[0] === ".") return starts;
  return folders
    .flatMap((folder) => starts.map((start) => posix.join(start, folder)))
    .filter((folder) => repository.isFolder(folder));
}

function judge(scope: Scope, mention: Mention, company: Company): StalePath | undefined {
  const { repository, document } = scope;
  const { text } = mention;
  const starts = startingFolders(scope, mention);
  const lookups = starts.map((start) => repository.lookUp(start, text));
  if (lookups.length === 0 || lookups[0]?.status === "unknown") return undefined;
  if (lookups.some(({ status }) => status === "found" || (status === "unknown" && !text.startsWith(".."))))
    return undefined;

  const misspelled = lookups.find((lookup) => lookup.status === "wrong-case");
  if (misspelled) {
    const isPath = text.startsWith("/")
      ? mention.shape === "source"
      : mention.shape !== "unclear" ||
        mention.role !== "span" ||
        /[a-z]\/.*\//i.test(text) ||
        text.startsWith(".") ||
        /^(?:src|docs|packages|apps)\//i.test(text);
    const mayBeOwnFile = lookups.some(
      (lookup) => lookup.status === "missing" && lookup.matched > 0 && mayExistUnseen(repository, lookup),
    );
    return isPath && !mayBeOwnFile ? wrongCase(mention, misspelled.path, misspelled.spelling) : undefined;
  }

  const misses = lookups.filter((lookup) => lookup.status === "missing");
  const deepest = misses.reduce((a, b) => (b.matched > a.matched ? b : a));
  const parent = folderOf(bare(text));
  const parents = parent === "." ? [] : repository.endingWith(parent).slice(0, MOST_PLACES);
  const footing = { matched: deepest.matched, lacking: deepest.rest.length, hasParent: parents.length > 0 };
  if (!claimsToExist(scope, mention, footing, company)) return undefined;
  if (isPlaceholder(deepest.rest.join("/")) || isModule(repository, mention)) return undefined;
  if (isExample(document.text, [mention.start, endOf(mention)], mention.passage)) return undefined;
  if (!text.includes("/") && repository.named(text).length > 0) return undefined;

  const elsewhere: Lookup[] = parents.map((folder) => repository.lookUp(folder, nameOf(bare(text))));
  const plausible = [...misses.filter(({ matched }) => matched === deepest.matched), ...elsewhere];
  if (plausible.some((lookup) => lookup.status === "missing" && mayExistUnseen(repository, lookup)))
    return undefined;
  const cause = childOf(deepest.folder, deepest.rest.join("/"));
  return missing(repository, mention, text, cause, starts[lookups.indexOf(deepest)]);
}
