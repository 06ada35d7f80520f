import { folderOf, memoize, nameOf, wordSet } from "@loadlint/kit";
import { isHedged, isPointedAt, mayShowNaming } from "../../excuses/paths.ts";
import { isAboutBranches } from "../../excuses/sections.ts";
import { isInEnglish, type Sentence } from "../../reading/sentence.ts";
import { extensionOf } from "../../repository/paths.ts";
import type { Company } from "./company.ts";
import { isAgentConvention, isKindOfContextFile } from "./conventions.ts";
import { bare, type Mention, TITLED_PAGE } from "./mentions.ts";
import { isProductName } from "./path-shape.ts";
import type { Scope } from "./scope.ts";
import { hasChangedFormat, hasLeftSources } from "./successors.ts";

/** What speaks for a word that names nothing being a path. */
export interface Evidence {
  /** Leading names that exist, from the best starting folder. */
  matched: number;
  lacking: number;
  /** Whether its folder exists anywhere. */
  hasParent: boolean;
  sentence: Sentence;
  company: Company;
}

export const USUAL_FOLDERS = wordSet(`
  src lib bin docs doc scripts tests test packages apps crates cmd internal pkg services tools config .github
`);
/** Names that stand for a kind of branch, or for any file, more often than for one file. */
const GENERIC = /^(?:bin|feat|feature|fix|chore|release)$|^\w\.\w$/i;
const isGeneric = (name: string): boolean => GENERIC.test(name) || isProductName(name);
/** The end of a name, as in "a `.test.ts` file". */
const SUFFIX = /^(?:\.(?!.*rc\.)\w+\.(?!json$|ya?ml$|example$)|[._](?:test|spec|schema|config|pb2)\.)/;
/** A project has such a file for as long as it uses the tool. */
const TOOL_SETTINGS =
  /^(?:\.(?:eslintrc|prettierrc|babelrc)(?:\.\w+)?|\.(?:nvmrc|editorconfig|readthedocs\.ya?ml|\w+rc\.jsonc|gitattributes|env\.example|pre-commit-config\.yaml|golangci\.ya?ml)|pnpm-workspace\.yaml|(?:turbo|biome|lerna|nx|knip)\.jsonc?|mkdocs\.yml|flake\.nix|(?:docker-)?compose(?:\.(?!override|prod|staging)[\w-]+)?\.ya?ml|(?:tox|pytest)\.ini|requirements[\w-]*\.txt|(?:vite|vitest|jest|webpack|tailwind|eslint|playwright)\.config\.[cm]?[jt]s)$/;
/** As in `tools/list` and other names of remote methods. */
const METHOD = /\/(?:list|call|get|set|read|write|create|update|delete|start|stop|cancel|subscribe|send)$/;
/** A list entry that is labelled or described, and not the start of a remark about something else. */
const DESCRIBED = /^(?: ?[:|(（：—–-]| ?$| (?:contains|holds|has|houses|defines)\b)/;

const ROW_FROM = 3;
const CLAUSE = 30;

/** As in `apps/v1` and `api/v2/orders/`: the version of an API, or a route of one. */
const API_VERSION = /^[\w.]+\/v\d+(?:(?:alpha|beta)\d*)?$|^api\/v\d+\/[^.]*$/;

/** Whether a word that names nothing was meant as a path in this repository. The vaguer, the more it takes. */
export function claimsToExist(scope: Scope, mention: Mention, evidence: Evidence): boolean {
  const { text, shape, role } = mention;
  const { matched, lacking, sentence, company } = evidence;
  const names = bare(text).split("/");
  const isUsual = USUAL_FOLDERS.has(names[0] ?? "");
  const isTypical = () => scope.repository.paths.hasExtension(extensionOf(text));
  if (/^[A-Z]\w*\/[A-Z]/.test(text) && isGeneric(nameOf(text))) return false;
  if (role === "import")
    return (
      !isKindOfContextFile(scope.agents, text) &&
      (text.endsWith(".md") || (matched > 0 && shape !== "folder"))
    );
  if (scope.isRoot && role !== "argument" && isOwnPage(scope, mention, evidence)) return true;
  if (mention.isPlain) return isMeantInPlainText(scope, mention, evidence);
  if (API_VERSION.test(text) || isGoMember(scope, text)) return false;
  if (scope.isRoot && /^\/docs?\/.+\.md$/.test(text)) return true;
  if (text.startsWith("/"))
    return shape === "source" && !text.endsWith(".js") && matched > 0 && lacking === 1;
  if (role === "program") return matched > 0 || (shape === "source" && (isTypical() || text.includes("/")));
  if (isAgentConvention(scope.agents, bare(text)) && !company.isListed(mention)) return false;
  if (names.length === 1) return isMeantAsName(scope, mention, evidence);
  if (text.startsWith("../") && matched === 0) return lacking === 1 && shape === "source";
  if (shape === "source") {
    if (matched > 0) return true;
    if (evidence.hasParent && isOneFilesName(scope, mention, evidence)) return true;
    return (
      (evidence.hasParent ||
        isUsual ||
        (isTypical() && isPointedAt(sentence) && (!text.endsWith(".md") || scope.role === "skill")) ||
        company.isListed(mention)) &&
      !isHedged(sentence, Infinity)
    );
  }
  if (shape === "data") return matched > 0 || (isUsual && role !== "span") || company.isListed(mention);
  if (matched === 0 && !(shape === "folder" && isLostFolder(scope, mention, evidence))) return false;
  if (isAboutBranches(scope.document, mention)) return false;
  if (shape === "folder" || (isPointedAt(sentence) && /\w\.[a-z]{2,5}$/.test(text))) return true;
  return (
    !/\.[^/]*$/.test(text) && !METHOD.test(text) && (isUsual || matched > 1 || company.isListed(mention))
  );
}

/** Whether a word such as `auth/mocks/Checker` is a Go package and a name in it. */
const isGoMember = ({ repository: { paths } }: Scope, text: string): boolean =>
  /\/[A-Z]\w*$/.test(text) &&
  paths.endingWith(folderOf(text)).some((folder) => extensionsOf(paths.namesIn(folder)).has("go"));

/** Whether a name like `ROADMAP.md` is given as one of the project's pages: to be read, or beside a file that exists. */
function isOwnPage({ agents }: Scope, mention: Mention, { sentence, company }: Evidence): boolean {
  if (!TITLED_PAGE.test(mention.text) || isKindOfContextFile(agents, mention.text)) return false;
  if (/\b(?:an?|one|each|every)(?: [\w-]+)? $/i.test(sentence.before)) return false;
  const { real, unreal } = company.around(mention).passage;
  const isToRead = mention.isPlain ? /\b(?:see|read):? $/i.test(sentence.before) : isPointedAt(sentence);
  return isToRead || (real > unreal && !isHedged(sentence));
}

/** A folder whose first name is not at the top counts among real paths, or if it has only moved. */
function isLostFolder({ repository }: Scope, mention: Mention, evidence: Evidence): boolean {
  const { hasParent, company, sentence } = evidence;
  return (
    ((hasParent && company.vouchesFor(mention)) || hasLeftSources(repository, mention.text)) &&
    !isHedged(sentence)
  );
}

/** Without code marks, it takes a list of real paths, or a source file in a real folder. */
function isMeantInPlainText(scope: Scope, mention: Mention, evidence: Evidence): boolean {
  const { matched, lacking, sentence, company } = evidence;
  const name = bare(mention.text);
  if (isGeneric(name) || isKindOfContextFile(scope.agents, name) || /\.\w+\//.test(name.slice(1)))
    return false;
  if (mention.shape === "folder" && mention.role === "span")
    return company.isBesideRealFolder(mention) && !isHedged(sentence);
  if (company.isListed(mention) && DESCRIBED.test(sentence.after))
    return matched > 0 || (mention.shape === "source" && company.hasKin(mention));
  return (
    mention.shape === "source" &&
    matched > 0 &&
    lacking === 1 &&
    !isHedged(sentence) &&
    isInEnglish(scope.document, mention.passage)
  );
}

/** Running text in another language may say anything of a path, so only the path of a code file counts there. */
export function isUnreadable(
  { document }: Scope,
  mention: Mention,
  { sentence, company }: Evidence,
): boolean {
  const { role, shape, text, passage } = mention;
  if (text.includes("/") && shape === "source" && company.singlesOut(mention)) return false;
  if (role !== "span" || (shape === "source" && text.includes("/") && !text.endsWith(".md"))) return false;
  const standsAlone = /(?:^|[|:：]) ?$/.test(sentence.before) && DESCRIBED.test(sentence.after);
  const isSource = /[(（]$/.test(sentence.before) && /^[)）]/.test(sentence.after) && /\/.+\//.test(text);
  return !standsAlone && !isSource && !isInEnglish(document, passage);
}

function isMeantAsName(scope: Scope, mention: Mention, evidence: Evidence): boolean {
  const { text, shape, role } = mention;
  const { sentence, company } = evidence;
  if (isGeneric(bare(text)) || SUFFIX.test(text) || shape === "unclear") return false;
  if (isKindOfContextFile(scope.agents, bare(text))) return false;
  if (role === "argument") return TOOL_SETTINGS.test(text);
  const isPlain = () => !isHedged(sentence);
  const isEntry = company.isListed(mention) && DESCRIBED.test(sentence.after);
  if (shape === "folder") {
    const isUsual = USUAL_FOLDERS.has(bare(text)) && isPointedAt(sentence) && isPlain();
    const isInRow = /§(?:,| ·) $/.test(sentence.before) || /^(?:,| ·) §/.test(sentence.after);
    const { real, unreal } = company.around(mention).passage;
    const isOddOne = isInRow && scope.bases.length === 1 && real >= ROW_FROM && real > unreal && isPlain();
    return (isEntry || isUsual || isOddOne) && !isAboutBranches(scope.document, mention);
  }
  if (isEntry) return true;
  if (isOneOfSeveral(sentence)) return false;
  const { real, unreal } = company.around(mention).passage;
  if (real === 0 && unreal > 0 && !isPointedAt(sentence)) return false;
  if (TOOL_SETTINGS.test(text) && isPlain()) return true;
  if (scope.isRoot && hasChangedFormat(scope.repository, text) && isPlain()) return true;
  if (isOneFilesName(scope, mention, evidence)) return true;
  // The built files of a dependency have such names.
  if (/\.[cm]js$/.test(text) && !isPointedAt(sentence)) return false;
  if (shape !== "source" || !scope.repository.paths.hasExtension(extensionOf(text))) return false;
  if (isPointedAt(sentence)) return !isHedged(sentence, CLAUSE);
  if (!isPlain()) return false;
  return (
    company.isListed(mention) ||
    (!text.endsWith(".md") &&
      !isHedged(sentence, Infinity) &&
      !isAside(sentence) &&
      !mayShowNaming(sentence) &&
      (company.hasKin(mention) || hasKinAtHome(scope, text)))
  );
}

/** Of two names that would both do, the repository needs only one. */
const isOneOfSeveral = ({ before, after }: Sentence): boolean =>
  /§(?:,? or | 或 |\/)$/.test(before) || /^(?:,? or | 或 |\/)§/.test(after);

/** An example of a naming scheme comes in brackets after other words, in any language. */
const isAside = ({ before }: Sentence): boolean => /[(（][^)）]+$/.test(before);

/** A name of several words, or one that opens an item, singles out a file, in a document that is right about the others that it names. */
function isOneFilesName(
  { repository }: Scope,
  { text, shape, role }: Mention,
  { sentence, company }: Evidence,
): boolean {
  const isWritten = shape === "source" || /\.ya?ml$/.test(text);
  const hasWords = /[a-z\d][-_][a-z]|[a-z][A-Z]|\w\.(?:test|spec)\./.test(nameOf(text));
  return (
    isWritten &&
    (hasWords || (role === "subject" && !text.endsWith(".md"))) &&
    repository.paths.hasExtension(extensionOf(text)) &&
    company.namesRealFiles &&
    !mayShowNaming(sentence) &&
    !isAside(sentence)
  );
}

/** Whether a nested file sits among files of this type, which it is then likely to name without a folder. */
function hasKinAtHome({ repository, bases: [home = "."] }: Scope, name: string): boolean {
  const extension = extensionOf(name);
  return home !== "." && extension !== "md" && extensionsOf(repository.paths.namesIn(home)).has(extension);
}

const extensionsOf = memoize((names: ReadonlySet<string>) => new Set(Array.from(names, extensionOf)));
