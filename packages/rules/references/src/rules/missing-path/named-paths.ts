import { folderOf, inFolder, nameOf } from "@loadlint/kit";
import { isDestination, isHedged, isPathExcused, isPointedAt } from "../../excuses/paths.ts";
import { isExample } from "../../excuses/phrases.ts";
import { standsForNewThing } from "../../excuses/sections.ts";
import { isPlaceholder } from "../../reading/placeholders.ts";
import { extensionOf, upwardFrom } from "../../repository/paths.ts";
import { placesOf } from "../../repository/places.ts";
import { type Lookup, lostFolderOf, type Miss } from "../../repository/repository.ts";
import { isBrief } from "../../repository/shipped.ts";
import { mayExistUnseen } from "../../repository/unseen.ts";
import { Company } from "./company.ts";
import { isKindOfContextFile } from "./conventions.ts";
import { claimsToExist, type Evidence, isUnreadable, USUAL_FOLDERS } from "./evidence.ts";
import { hasGrounds } from "./grounds.ts";
import { bare, type Mention, mentionsOf, sentenceOf } from "./mentions.ts";
import { isMadeAtRunTime, isSampleTest, isStockFolder } from "./prescribed.ts";
import type { Scope } from "./scope.ts";
import { isModule, meansOwnFolder, otherCaseOf, placeOf } from "./shortened.ts";
import { twinOf } from "./successors.ts";
import { missing, type StalePath, wrongCase } from "./verdict.ts";

const MOST_PLACES = 8;
const FOREIGN_FROM = 3;

/** The stale paths among a document's code spans and commands. */
export function staleNamedPaths(scope: Scope): StalePath[] {
  const { document } = scope;
  const { mentions: all, made } = mentionsOf(document);
  const mentions = scope.hasImports ? all.filter(({ role }) => role !== "import") : all;
  const company = new Company();
  const places = new Map(mentions.map((mention) => [mention, placeOf(scope, mention)]));
  for (const [mention, place] of places) company.add(mention, place);
  const absent = mentions.filter((mention) => {
    const place = places.get(mention);
    return place === "nowhere" || (place === "elsewhere" && meansOwnFolder(scope, mention, company));
  });
  // A short root file was written by hand, and for this repository if its paths would fit in.
  const isOwn = scope.isRoot && isBrief(document) && absent.every((mention) => wouldFit(scope, mention));
  // In a file that names little of this repository, only a file that has moved or is misspelled is of interest.
  const isPlainlyForeign = !isOwn && company.isPlainlyForeign;
  const candidates = isPlainlyForeign ? absent.filter((mention) => mayHaveMoved(scope, mention)) : absent;
  const suspects = candidates.flatMap((mention) => judge(scope, mention, company) ?? []);
  if (suspects.length === 0) return suspects;

  // What one sentence excuses is excused throughout the file, with all that lies inside it.
  const excused = new Set(made);
  const relevant = new Set(suspects.flatMap(({ at }) => enclosing(at.text)));
  for (const mention of absent) {
    const path = bare(mention.text);
    if (!relevant.has(path) || excused.has(path)) continue;
    if (isPathExcused(document, sentenceOf(document, mention), mention.passage)) excused.add(path);
  }
  const stale = suspects.filter(
    ({ at }) => !enclosing(at.text).some((path) => excused.has(path) && isAbsent(scope, path)),
  );
  // A file that is wrong more often than right was written for another project, or for one that is to come.
  const dead = new Set(stale.filter(({ messageId }) => messageId === "missing").map(({ cause }) => cause))
    .size;
  const isForeign = isPlainlyForeign || (!isOwn && dead >= FOREIGN_FROM && dead > company.found);
  return isForeign ? stale.filter(({ messageId }) => messageId !== "missing") : stale;
}

function mayHaveMoved({ repository }: Scope, { text }: Mention): boolean {
  const path = bare(text);
  const namesakes = repository.paths.endingLike(nameOf(path)).length;
  return namesakes === 1 || (namesakes > 1 && repository.paths.endingLike(path).length > 0);
}

const enclosing = (path: string): string[] => upwardFrom(bare(path)).slice(0, -1);

const isAbsent = ({ repository, bases }: Scope, path: string): boolean =>
  bases.every((base) => repository.lookUp(base, path).status !== "found");

/** Whether a path names a real folder, and a type of file that the repository has. */
const wouldFit = (scope: Scope, { text }: Mention): boolean =>
  text.includes("/") &&
  !isAbsent(scope, folderOf(bare(text))) &&
  scope.repository.paths.hasExtension(extensionOf(text));

/** Spares most words the search through every start folder: no path has this one's first name, and nothing speaks for it. */
function isPlainlyNoPath(scope: Scope, mention: Mention, company: Company): boolean {
  const names = bare(mention.text).split("/");
  const isNovel =
    /^\w[ -~]*$/.test(mention.text) && scope.repository.paths.endingLike(names[0] ?? "").length === 0;
  return isNovel && !claimsToExist(scope, mention, evidenceFor(scope, mention, company, 0, names.length));
}

function evidenceFor(
  scope: Scope,
  mention: Mention,
  company: Company,
  matched: number,
  lacking: number,
): Evidence {
  const hasParent = parentsOf(scope, mention).length > 0;
  return { matched, lacking, hasParent, sentence: sentenceOf(scope.document, mention), company };
}

function parentsOf({ repository }: Scope, { text }: Mention): readonly string[] {
  const path = bare(text);
  return path.includes("/") ? repository.paths.endingWith(folderOf(path)).slice(0, MOST_PLACES) : [];
}

function judge(scope: Scope, mention: Mention, company: Company): StalePath | undefined {
  const { repository, bases, near } = scope;
  const { text, folders, passage } = mention;
  if (isPlainlyNoPath(scope, mention, company)) return undefined;
  const starts = text.startsWith("/") ? ["."] : placesOf(repository, [...bases, ...near(passage)], folders);
  const lookups = starts.map((start) => repository.lookUp(start, text));
  // From the folders above the first, a path that climbs may well leave the repository.
  const isUnknown = (lookup: Lookup, index: number) =>
    lookup.status === "unknown" && (index === 0 || !text.startsWith(".."));
  if (lookups.some((lookup, index) => lookup.status === "found" || isUnknown(lookup, index)))
    return undefined;

  const misses = lookups.filter((lookup) => lookup.status === "missing");
  const misspelled = lookups.find((lookup) => lookup.status === "wrong-case");
  if (misspelled) {
    const mayBeAnother = misses.some((miss) => miss.matched > 0 && mayExistUnseen(repository, miss));
    const isStale = !mayBeAnother && isMeantAsSpelling(scope, mention);
    // Away from the file's own folder, a bare name may have met a namesake.
    const isPlaced = bare(text).includes("/") || lookups[0] === misspelled;
    const { real, unreal } = company.around(mention).passage;
    if (!text.includes("/") && unreal > real + 1) return undefined;
    if (!isStale || (!isPlaced && (scope.teachesByExample || mention.role === "subject"))) return undefined;
    return wrongCase(mention, misspelled, isPlaced && repository.hasOneSpelling(misspelled.path));
  }
  if (misses.length === 0) return undefined;

  const deepest = misses.reduce((a, b) => (b.matched > a.matched ? b : a));
  const closest = misses.filter(({ matched }) => matched === deepest.matched);
  if (!isMissed(scope, mention, company, deepest, closest)) return undefined;
  const otherCase = otherCaseOf(repository, text);
  if (otherCase) return bare(text).includes("/") ? wrongCase(mention, otherCase, false) : undefined;
  const cause = inFolder(deepest.folder, deepest.rest.join("/"));
  if (!hasGrounds(scope, mention, company, deepest)) return undefined;
  const from = starts[lookups.indexOf(deepest)];
  const stale = missing(repository, mention, text, cause, from, twinOf(repository, deepest));
  // An agent writes its own notes when it first has something to note.
  if (stale.messageId === "missing" && /(?:^|[/_-])memor(?:y|ies)(?:[_-]bank)?\/(?:.*\.md)?$/.test(text))
    return undefined;
  if (deepest.matched > 0 || text.startsWith(".")) return { ...stale, lostFolder: lostFolderOf(deepest) };
  // Nothing shows where this path starts, so its first folder is lost only if no folder has that name.
  const isLost = repository.paths.endingWith(deepest.rest[0] ?? "").length === 0;
  return { ...stale, lostFolder: isLost ? lostFolderOf({ ...deepest, folder: "." }) : undefined };
}

/** Whether a word that is a path but for its letter case is meant as that path, unlike `API/CLI`. */
function isMeantAsSpelling({ document, agents }: Scope, mention: Mention): boolean {
  const { text, shape, role, passage } = mention;
  const sentence = sentenceOf(document, mention);
  const names = bare(text).split("/");
  if (isExample(document.text, sentence, passage) || (mention.isPlain && names.length === 1)) return false;
  if (text.startsWith("/")) return shape === "source";
  // A folder in capitals is the name that some format gives it.
  if (names.length === 1 && /^[A-Z]+\/$/.test(text)) return false;
  if (names.length === 1) return !isHedged(sentence) && !isKindOfContextFile(agents, text);
  if (shape !== "unclear" || role !== "span") return true;
  return names.length > 2 || text.startsWith(".") || USUAL_FOLDERS.has(names[0] ?? "");
}

/** Whether the text counts on a path that is not there. `closest` are the places that have most of it. */
function isMissed(scope: Scope, mention: Mention, company: Company, deepest: Miss, closest: Miss[]): boolean {
  const { repository, document } = scope;
  const { matched, rest } = deepest;
  const evidence = evidenceFor(scope, mention, company, matched, rest.length);
  if (!claimsToExist(scope, mention, evidence)) return false;
  if (isPlaceholder(rest.join("/")) || isModule(scope, mention)) return false;
  if (isExample(document.text, evidence.sentence, mention.passage)) return false;
  if (standsForNewThing(document, mention.passage, rest.join("/"))) return false;
  const isDoubtful = isForLater(mention, evidence) || isUnreadable(scope, mention, evidence);
  if (isDoubtful && !twinOf(repository, deepest)) return false;
  const name = nameOf(bare(mention.text));
  if (isSampleTest(document, mention) || isSuffixInUse(scope, mention)) return false;
  const elsewhere =
    matched > 0 && rest.length === 1
      ? []
      : parentsOf(scope, mention).map((folder) => repository.lookUp(folder, name));
  return ![...closest, ...elsewhere].some(
    (lookup) => lookup.status === "missing" && mayExistUnseen(repository, lookup),
  );
}

/** Whether a word such as `.stories.tsx` is how files here end, and no hidden file's name. */
const isSuffixInUse = ({ repository }: Scope, { text }: Mention): boolean =>
  /^\.[\w-]+\.\w+$/.test(text) &&
  repository.files.glob("**").some((path) => nameOf(path).endsWith(text) && nameOf(path) !== text);

/** Whether it is a place that is filled later, by the program or by whoever first needs it. */
function isForLater(mention: Mention, { sentence, matched, lacking, company }: Evidence): boolean {
  const { text, shape, role } = mention;
  // A hidden folder that is not there at all is where some tool keeps its state.
  if (matched === 0 && /^\.(?!github\/)\w[^/]*\//.test(text)) return true;
  if (role === "program") return false;
  if (isMadeAtRunTime(bare(text), shape)) return true;
  const isRecord = shape === "data" || text.endsWith(".md");
  if (isRecord && lacking > 1 && isMadeAtRunTime(folderOf(bare(text)), "folder")) return true;
  const isAsserted = isPointedAt(sentence) || company.singlesOut(mention);
  if (text.endsWith(".md")) return matched > 0 && lacking > 1 && role === "span" && !isAsserted;
  if (shape === "source" || shape === "data") return false;
  // Folders of notes come and go with what is written in them.
  const isForNotes = /^(?:doc|\.)[^/]*\/(?!skills\/)/i.test(bare(text)) && !isPointedAt(sentence);
  if (isForNotes && (role === "span" || isStockFolder(bare(text)))) return true;
  return isDestination(sentence) || (lacking === 1 && isStockFolder(bare(text)) && !isAsserted);
}
