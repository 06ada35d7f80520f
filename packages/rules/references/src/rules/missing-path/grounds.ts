import type { Document } from "@loadlint/core";
import { lineAt } from "@loadlint/kit";
import { isHedged, isPointedAt, mayShowNaming, showsCasing } from "../../excuses/paths.ts";
import { isUnderAntiPatterns, isUnderConventions, isUnderNaming } from "../../excuses/sections.ts";
import { endOf } from "../../reading/passages.ts";
import type { Lookup, Miss } from "../../repository/repository.ts";
import { isBrief, mayBeCopy } from "../../repository/shipped.ts";
import { filesNamedIn } from "../../repository/ties.ts";
import type { Company } from "./company.ts";
import { bare, type Mention, sentenceOf } from "./mentions.ts";
import type { Scope } from "./scope.ts";
import { hasSuccessor } from "./successors.ts";

const OTHER_PROJECT_FROM = 3;
const ACCURATE_FROM = 3;
const LONG_LINE = 300;
const LEAD = 60;
const REMOVAL = /\b(?:deleted|removed|retired|dropped)\b(?! (?:by|via|using|with)\b)/i;
/** A row of names that is left open gives examples of a kind. */
const AND_SO_ON = /^(?:, §)*,? etc\b/;
const STOCK_FILE = /(?:^|\/)(?:base|conftest|errors?|models|routes|schemas|state|types|utils)\.\w+$/;

/** Whether something in the repository, and not only the wording, shows that a path was meant to exist. */
export function hasGrounds(scope: Scope, mention: Mention, company: Company, miss: Miss): boolean {
  const { document, repository } = scope;
  const { text, shape, role, passage } = mention;
  const sentence = sentenceOf(document, mention);
  const hasMoved = hasSuccessor(repository, text, miss);
  const isEvident = hasMoved || isPointedAt(sentence);
  if (!isEvident && (showsCasing(sentence) || isUnderNaming(document, passage))) return false;
  if (showsWhereTestsGo(document, mention)) return false;
  if (!hasMoved && isListedOutOfSight(scope, mention)) return false;
  if (!isEvident && role === "subject" && isUnderAntiPatterns(document, passage)) return false;
  if (!isEvident && !bare(text).includes("/") && AND_SO_ON.test(sentence.after)) return false;
  if (!isPointedAt(sentence) && isLostInLine(document, mention, miss)) return false;
  if (!hasMoved && isInUnsettledText(scope, mention)) return false;
  const isStock = STOCK_FILE.test(text) || !text.includes("/");
  // Conventions name the files that any project of the kind would have.
  if (!isEvident && isStock && isUnderConventions(document, passage)) return false;
  const { section, passage: beside } = company.around(mention);
  // Pages are deleted by the handful. A section of code files that are mostly absent is about another project.
  const isAmongAbsent = section.unreal >= OTHER_PROJECT_FROM && section.unreal > section.real;
  if (isAmongAbsent && !isEvident && !text.endsWith(".md")) return false;
  // Several paths in running text that do not start in the file's own folders may start in another project.
  const isAdrift = () =>
    !scope.bases.some((base) => repository.paths.namesIn(base).has(bare(text).split("/", 1)[0] ?? ""));
  const isAmongDead = role === "span" && shape === "source" && beside.unreal >= Math.max(1, beside.real);
  if (isAmongDead && !isEvident && /^\w.*\//.test(text) && isAdrift()) return false;
  if (scope.teachesByExample) return isCertain(scope, mention, company, miss, hasMoved);

  const isNested = scope.bases.length > 1;
  if (role === "argument" && isNested && company.found === 0) return hasMoved;
  if (isEvident || role === "program" || role === "import" || isBrief(document)) return true;
  if (miss.matched > 0 && (shape === "source" || role === "subject")) return true;
  if (miss.matched > 0 && shape === "data" && company.namesRealFiles) return true;
  if (role === "argument") return miss.matched > 0 || company.found >= ACCURATE_FROM;
  // A name with no folder may be any project's, so it takes real paths close by, or a label in an accurate file.
  const isLoose = role === "span" && !bare(text).includes("/") && !isNested;
  if (!isLoose) return company.vouchesFor(mention);
  const isLabelled = scope.isRoot && /^[^:]{1,40}: $/.test(sentence.before) && company.namesRealFiles;
  return isLabelled || beside.real > 0 || company.singlesOut(mention);
}

const SOURCE_TO_TEST = /`[\w./-]{1,200}` (?:→|->) `[\w./-]{0,200}(?:test|spec)[\w./-]{0,100}`/gi;

/** Whether a path is one side of "`a.py` → `test_a.py`", which shows a scheme with any file. */
function showsWhereTestsGo({ text }: Document, { start }: Mention): boolean {
  const from = Math.max(0, start - LONG_LINE);
  return [...text.slice(from, start + LONG_LINE).matchAll(SOURCE_TO_TEST)].some(
    ({ 0: pair, index }) => from + index < start && start < from + index + pair.length,
  );
}

/** Whether the words that introduce a list place its files in a folder that git ignores, or in the user's home. */
function isListedOutOfSight({ document, repository }: Scope, { passage: { parent } }: Mention): boolean {
  const lead = parent ? document.text.slice(...parent.range).slice(-LONG_LINE) : "";
  if (parent?.kind === "item" && /`~\/[\w./-]{1,200}\/`/.test(lead)) return true;
  const [, folder] = /\b(?:in|under) `\/?(\.?\w[\w./-]*\/)`/.exec(lead) ?? [];
  return folder !== undefined && repository.files.isIgnored(`${folder}any`);
}

/** Whether absence alone says little of a path: it labels a sample, is planned or in a checklist, or lies above a folder that may be a copy. */
function isInUnsettledText({ document }: Scope, { text, start: at, passage }: Mention): boolean {
  const [start] = passage.range;
  const lead = document.text.slice(Math.max(0, start - LEAD), start);
  if (passage.kind === "paragraph" && /\bexample\b.*:\s+$/i.test(lead)) return true;
  const line = document.text.slice(...lineAt(document.text, at)).slice(0, LONG_LINE);
  if (/\bTODO[:)]|\| Planned \|/.test(line)) return true;
  const isTicked = /✅|\[[ xX]\] /.test(lead.slice(-4) + document.text.slice(start, start + 4));
  return !isBrief(document) && (isTicked || /^\.\.\/[^/]+$/.test(text));
}

/** A line that tells of a removal may say anything of a path in its midst, and long prose of any but a code file's. */
function isLostInLine({ text: source }: Document, mention: Mention, { matched }: Miss): boolean {
  const { text, start, role, shape, passage } = mention;
  if (role !== "span") return false;
  const [from, to] = lineAt(source, start);
  if (REMOVAL.test(source.slice(Math.max(from, start - LONG_LINE), Math.min(to, start + LONG_LINE))))
    return true;
  const isCode = matched > 0 && shape === "source" && !text.endsWith(".md");
  return to - from > LONG_LINE && passage.kind !== "row" && !isCode;
}

/**
 * Rule files, skills, commands, subagents and memory are full of examples and of files that their own steps make. A
 * path in one counts only as a file of the skill itself, or as a source file in a real folder and in real company.
 */
function isCertain(scope: Scope, mention: Mention, company: Company, miss: Miss, hasMoved: boolean): boolean {
  const {
    document,
    repository,
    role,
    bases: [home = "."],
  } = scope;
  const { text, shape, isPlain } = mention;
  const { folder, matched, rest } = miss;
  const sentence = sentenceOf(document, mention);
  if (shape !== "source" || isInSampleReport(document.text, mention)) return false;
  const isRule = role === "instructions" || role === "page";
  // A short text is written by hand, for this repository, and has no room for samples.
  const isInRealFolder =
    matched > 0 && rest.length === 1 && !isPlain && folder !== home && !folder.startsWith(".");
  if (isInRealFolder && role !== "memory" && isBrief(document) && !mayShowNaming(sentence)) return true;
  const isTrusted = isRule && (company.namesRealFiles || company.singlesOut(mention));
  if (!isTrusted && isHedged(sentence, Infinity)) return false;
  const isNeeded =
    mention.role === "program" ||
    isPointedAt(sentence) ||
    /\b(?:run|use|load|execute):? $/i.test(sentence.before);
  if (role === "skill" && matched === 0)
    return isNeeded && /^(?:\.\/)?references\//.test(text) && !mayBeCopy(repository, document);
  if (role === "skill" && `${folder}/${rest.join("/")}` === `${home}/${bare(text)}` && rest.length === 1)
    return isNeeded || mention.role === "subject";
  if (matched === 0 || (rest.length > 1 && !isRule) || isPlain || mention.role === "argument") return false;
  if (isRule && (hasMoved || isBrief(document))) return true;
  if (/\.mdx?$/.test(text)) return isNeeded && company.namesRealFiles;
  return mention.role === "program" || company.vouchesFor(mention) || company.namesRealFiles;
}

/** A line number belongs to a sample report, and an item with a box to tick to a sample plan. */
function isInSampleReport(text: string, mention: Mention): boolean {
  const [start] = mention.passage.range;
  return (
    /^:\d/.test(text.slice(endOf(mention), endOf(mention) + 2)) ||
    /\[[ xX]\] /.test(text.slice(Math.max(0, start - 4), start + 4))
  );
}

/** A test of the bare text, which spares most such files a parse: some file is missing from a folder that exists. */
export function mayNameLostFile({ document, repository, bases }: Scope): boolean {
  return filesNamedIn(document).some((word) => {
    if (!word.includes("/")) return false;
    const lookups = bases.map((base) => repository.lookUp(base, word.replace(/^@/, "")));
    if (lookups.some(({ status }) => status === "found")) return false;
    const isNear = (lookup: Lookup) =>
      lookup.status === "missing" ? lookup.matched > 0 : lookup.status === "wrong-case";
    return word.includes("references/") || lookups.some(isNear);
  });
}
