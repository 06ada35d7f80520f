import { inFolder, nameOf } from "@loadlint/kit";
import { isPathExcused } from "../../excuses/paths.ts";
import { type Command, commandsOf } from "../../reading/commands.ts";
import { endOf, type Snippet } from "../../reading/passages.ts";
import { isPlaceholder } from "../../reading/placeholders.ts";
import type { Miss } from "../../repository/repository.ts";
import { mayExistUnseen } from "../../repository/unseen.ts";
import { isAside, matchesIn, statementAt } from "../../stale/statements.ts";
import { packages } from "../../tasks/packages.ts";
import { USUAL_FOLDERS } from "./evidence.ts";
import { mentionsOf } from "./mentions.ts";
import type { Scope } from "./scope.ts";
import { missing, type StalePath } from "./verdict.ts";

const FOLDER_PATH = /(?<=[\s`(])([\w-]{1,40})(?:\/[\w-]{1,60}){1,8}\/?(?=[\s`),;:]|\.(?!\w))/g;
/** The parts of a project. Any other name may be that of the checkout itself. */
const ENTERS_PART = /\bcd (?:front-?end|back-?end|client|server|web|api|ui)\b/;

const RUNS_MODULE = /\bpython3? -m (\w{1,60}(?:\.\w{1,60}){1,6})(?![\w<{-]|\.[\w<{*])/g;

function ifClaimed(scope: Scope, word: Snippet, miss: Miss, written = word.text): StalePath | [] {
  const { document, repository } = scope;
  const said = statementAt(document, [word.start, endOf(word)]);
  // The repository shows whose folder it is, so "their" speaks of its own parts.
  const statement = said && { ...said, before: said.before.replace(/\btheir $/, "") };
  const path = written.replace(/\/$/, "");
  const isStale =
    statement !== undefined &&
    repository.paths.endingLike(path).length === 0 &&
    !mayExistUnseen(repository, miss) &&
    !mentionsOf(document).made.has(path) &&
    !isAside(document, statement) &&
    !isPathExcused(document, statement, statement.passage);
  return isStale ? missing(repository, word, written, inFolder(miss.folder, miss.rest.join("/"))) : [];
}

/** The folders that are named but for a plural `s`, as `src/Feature` is for `src/Features`. */
function wrongPlurals(scope: Scope): StalePath[] {
  const { document, repository, bases } = scope;
  const [home = "."] = bases;
  return matchesIn(document.text, FOLDER_PATH).flatMap(({ 0: text, 1: first = "", index: start }) => {
    const miss = USUAL_FOLDERS.has(first) ? repository.lookUp(home, text) : undefined;
    if (miss?.status !== "missing" || miss.matched === 0 || miss.rest.length > 1) return [];
    const [name = ""] = miss.rest;
    const twin = inFolder(miss.folder, name.endsWith("s") ? name.slice(0, -1) : `${name}s`);
    return repository.paths.isFolder(twin) ? ifClaimed(scope, { text, start }, miss) : [];
  });
}

/** A `cd` into a part that the project lacks, ahead of a script that it has. */
function lostParts(scope: Scope): StalePath[] {
  const { document, repository, bases } = scope;
  if (!ENTERS_PART.test(document.text)) return [];
  const commands = commandsOf(document);
  const runsOwnScript = (command: Command) =>
    /^(?:p?npm|yarn|bun)$/.test(command.program.text) &&
    packages.calls(command).some((call) => packages.definers(repository, call).length > 0);
  return commands.flatMap(({ program, args: [target], folders, passage }) => {
    if (!target || !ENTERS_PART.test(`${program.text} ${target.text}`) || !folders.includes(".")) return [];
    const miss = repository.lookUp(bases[0] ?? ".", target.text);
    if (miss.status !== "missing" || !/^[a-z]+(?:-end)?\/?$/.test(target.text)) return [];
    const block = commands.filter((other) => other.passage === passage);
    const isOwn = block.some(runsOwnScript) && !block.some((other) => other.args[0]?.text === "clone");
    return isOwn ? ifClaimed(scope, target, miss) : [];
  });
}

/** The modules that `python -m` is to run from a package of the repository, and that the package lacks. */
function lostModules(scope: Scope): StalePath[] {
  const { document, repository, bases } = scope;
  return matchesIn(document.text, RUNS_MODULE).flatMap(({ 0: all, 1: text = "", index }) => {
    const path = text.replaceAll(".", "/");
    if (isPlaceholder(path) || repository.paths.endingWith(path).length > 0) return [];
    if (repository.paths.endingWith(`${path}.py`).length > 0) return [];
    const miss = bases
      .flatMap((base) => [base, inFolder(base, "src")])
      .map((base) => repository.lookUp(base, `${path}.py`))
      .find((each): each is Miss => each.status === "missing" && each.matched > 0 && each.rest.length === 1);
    const names = repository.paths.namesIn(miss?.folder ?? ".");
    const isBuilt = names.has(`${nameOf(path)}.pyx`) || /_pb2(?:_grpc)?$/.test(path);
    if (!miss || !names.has("__init__.py") || isBuilt) return [];
    return ifClaimed(scope, { text, start: index + all.length - text.length }, miss, `${path}.py`);
  });
}

/** What is named too loosely for a path, and the repository shows to be meant as one. */
export const nearMisses = (scope: Scope): StalePath[] => [
  ...wrongPlurals(scope),
  ...lostParts(scope),
  ...lostModules(scope),
];
