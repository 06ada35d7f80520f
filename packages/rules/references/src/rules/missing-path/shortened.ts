import { folderOf, isSample } from "@loadlint/kit";
import { isHedged } from "../../excuses/paths.ts";
import { takeWhere } from "../../lists.ts";
import { textAbout } from "../../reading/sentence.ts";
import { hasWithin } from "../../repository/paths.ts";
import type { Repository } from "../../repository/repository.ts";
import type { Company, Place } from "./company.ts";
import { bare, type Mention, sentenceOf } from "./mentions.ts";
import type { Scope } from "./scope.ts";

const MODULE_SUFFIXES = ".ts .tsx .js .jsx .mjs .mts .py .rs .go .md .vue .gleam".split(" ");
const OF_MANY =
  /\b(?:each|every|any|all|other|its|their|packages|crates|apps|services|modules|consumers?)\b/i;

const endingOf = (path: string): string => bare(path.replace(/^(?:\.\.\/)+/, ""));

/** How many paths, up to two, end like this one. Authors shorten a path to start at a package or a nearby folder. */
function countEndingLike({ document, repository, bases: [home = "."] }: Scope, path: string): number {
  const ending = endingOf(path);
  const matches = repository.paths.endingWith(ending);
  if (matches.length === 0) return 0;
  // A sample project has paths like the real one's, which only a file about the samples means.
  const isNamed = (match: string) =>
    match !== ending && document.text.includes(match.slice(0, -ending.length - 1));
  const skipsSamples =
    ending.includes("/") && !isSample(`${home}/any/`) && !(matches.length === 1 && matches.some(isNamed));
  const counts = (match: string) =>
    !(skipsSamples && isSample(match.slice(0, -ending.length))) && repository.isPresent(match);
  return repository.remember(`ending ${skipsSamples} ${ending}`, () => takeWhere(matches, counts, 2).length);
}

export function placeOf(scope: Scope, { text }: Mention): Place {
  const [home = "."] = scope.bases;
  if (countEndingLike(scope, text) === 0) return "nowhere";
  return scope.repository.lookUp(home, text).status === "found" ? "home" : "elsewhere";
}

/**
 * Whether a nested file plainly means its own folder by a path that only other folders have: in a list of its own
 * files, or as `src/lib.rs`, which singles out none of the packages that have one.
 */
export function meansOwnFolder(scope: Scope, mention: Mention, company: Company): boolean {
  const {
    repository,
    document,
    bases: [home = "."],
  } = scope;
  const { text, shape, role, passage } = mention;
  if (home === "." || shape !== "source" || /^[./]/.test(text) || role === "program" || role === "argument")
    return false;
  const isEntry = company.isListedAtHome(mention);
  const hasNamesakeBelow = hasWithin(repository.paths.endingWith(text), home, repository.isPresent);
  if (hasNamesakeBelow && !(company.isWrittenFromHome && text.includes("/"))) return false;
  const folder = folderOf(text);
  if (repository.lookUp(home, folder).status !== "found") return false;
  const sentence = sentenceOf(document, mention);
  if (!isEntry && (folder === "." || isHedged(sentence) || OF_MANY.test(sentence.before))) return false;
  if (!company.isWrittenFromHome && countEndingLike(scope, text) < 2) return false;
  const words = textAbout(document.text, passage).match(/[\w-]+/g) ?? [];
  const isOwner = (word: string) => repository.paths.endingLike(`${word}/${text}`).some(repository.isPresent);
  return !words.some(isOwner);
}

/** Whether it is how an import names a file: without its extension, or with that of the compiled file. */
export function isModule(scope: Scope, { text, start, shape, role, passage }: Mention): boolean {
  const isImported = () =>
    /\b(?:import|require)/i.test(textAbout(scope.document.text, passage).split("\n#", 1)[0] ?? "");
  const lead = scope.document.text.slice(Math.max(0, start - 10), start);
  const stem = text.replace(/\.[cm]?jsx?$/, "");
  const isCompiled =
    stem !== text && role !== "program" && (/^\.\.?\//.test(text) || isImported() || /\bfrom `$/.test(lead));
  if (shape !== "unclear" && !isCompiled) return false;
  return MODULE_SUFFIXES.some((suffix) => countEndingLike(scope, stem + suffix) > 0);
}

/** The one spelling in which the end of some path differs from this one in letter case alone. */
export function otherCaseOf(
  repository: Repository,
  path: string,
): { path: string; spelling: string } | undefined {
  const ending = bare(path);
  const [target, other] = takeWhere(repository.paths.endingLike(ending), repository.isPresent, 2);
  if (!target || other || target.endsWith(ending)) return undefined;
  return { path: target, spelling: path.replace(ending, () => target.slice(-ending.length)) };
}
