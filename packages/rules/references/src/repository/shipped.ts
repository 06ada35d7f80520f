import type { Document, DocumentContext } from "@loadlint/core";
import { folderOf, inFolder, isInRepository, isSample, nameOf } from "@loadlint/kit";
import { anyOf } from "../excuses/phrases.ts";
import { markedAsGenerated } from "./attributes.ts";
import { upwardFrom } from "./paths.ts";
import { type Repository, repositoryOf } from "./repository.ts";
import { scriptsRunBy, tiesOf } from "./ties.ts";

/** Folders of what is handed on to other projects, taken from them, or kept for the record. */
const KEPT =
  /(?:^|\/)[._]*(?:assets|templates?[-_][\w.-]+|scaffold(?:s|ing)?|starters?|boilerplates?|skeletons?|stubs|presets|blueprints|vendor(?:s|ed)?|third[-_]?party|archived?|archives|backups?|deprecated|old)\/|\{\{/i;
/** What a scaffolder reads beside the files that it copies. */
const SCAFFOLD_MARKS = [
  "cookiecutter.json",
  "copier.yml",
  "copier.yaml",
  "_gitignore",
  "gitignore",
  "_package.json",
];

const SAYS_SO = anyOf(
  String.raw`\b(?:(?:drops|installs|copies|ships) this \w+|this (?:file|guide|document) is (?:copied|installed|dropped|shipped)) (?:in)?to [^.\n]{0,40}\b(?:repo|project)`,
  String.raw`\bthis (?:file|guide|document) is a template\b`,
  String.raw`\bif any of these (?:files )?(?:do not|don't) exist\b`,
);
const OPENING = 1200;
const GENERATED = /\b(?:auto-?generated|automatically generated|generated (?:by|from|file)|do not edit)\b/i;
const FROM_SHARED = /(?:generated|copied|synced)\b.{0,60}AGENTS\.md|\bedit\W{1,3}AGENTS\.md/i;
const HEADER = 300;
/** Nobody hands on a text as short as this, and it has no room to show whose it is. */
const BRIEF = 1000;
const LEAST_TIES = 2;
const LOST_FOR_EACH_TIE = 2;
const LOST_FOR_EACH_FOUND = 4;

const FOR_AGENTS =
  /(?:^|\/)(?:\.(?!github\/)\w[^/]*|(?:agents?|ai|llms?)(?:[-_](?:docs?|guides?|context|rules|instructions))?)\//i;
const RECORD =
  /(?:^|[/._-])(?:change-?log|history|plans?|planning|roadmap|specs?|proposals?|rfcs?|adrs?|decisions|tasks|todo|backlog|goals|memory|progress|sessions?|reports?|research|template|\d{4}-\d\d-\d\d)[/._-]/i;

const PIECE_OF_WORK = /(?:^|\/)(?:specs?|plans?|rfcs?|tasks|changes)\/\d[^/]*\//;

type Context = Pick<DocumentContext, "document" | "role" | "reachedBy" | "files" | "agents">;

export const isBrief = ({ text }: Document): boolean => text.length < BRIEF;

/** Whether nothing ties a skill to this repository. One that also lacks its own folders was copied without them. */
export const mayBeCopy = (repository: Repository, document: Document): boolean =>
  !isBrief(document) && tiesOf(repository, document).own === 0;

/**
 * Whether a document is a rule file, skill, command, subagent or page in a hidden folder. Tools install their files
 * there, and packs are copied there, with no mark. An agent's main file, directly in its folder, is the team's own.
 */
export function isInToolFolder({ document: { path }, role, agents }: Context): boolean {
  const [, folder, deeper] = /(?:^|\/)(\.[^/.][^/]*\/)(.*\/)?/.exec(path) ?? [];
  if (folder === undefined) return false;
  const isMain =
    !deeper && (folder === ".github/" || (role === "instructions" && agents.isAgentFolder(folder)));
  return !isMain;
}

/**
 * Whether a document names too little of this repository to have been written for it. One in a tool's folder must show
 * that it was. A nested file was unless it names another project's files, and a file at the root always was.
 */
function isBorrowed(context: Context): boolean {
  const { document, files, role } = context;
  const isAmongInstalled = role !== "memory" && isInToolFolder(context);
  const isNested = role === "instructions" && /^[^.].*\//.test(document.path);
  if (!isAmongInstalled && !isNested) return false;
  const repository = repositoryOf(files);
  const { found, own, lost } = tiesOf(repository, document);
  if (lost >= LOST_FOR_EACH_FOUND * Math.max(1, found)) return true;
  if (isBrief(document)) return false;
  // A folder that holds nothing but its instructions is yet to be built.
  if (!isAmongInstalled && lost > 1 && repository.paths.namesIn(folderOf(document.path)).size === 1)
    return true;
  if (!isAmongInstalled) return own === 0 && lost >= Math.max(LEAST_TIES, found);
  const isTiedBy = (ties: number) => ties >= LEAST_TIES && lost <= ties * LOST_FOR_EACH_TIE;
  return !isTiedBy(own) && !isTiedBy(own + scriptsRunBy(repository, document));
}

/**
 * Whether a document is a template, a sample, a shipped asset, generated, or someone else's copy. What it names is
 * then in another project, is added when the template is used, or is mended somewhere else.
 */
function isShipped(context: Context): boolean {
  const { document, role, reachedBy, files } = context;
  const { path } = document;
  // Memory in the user's home is about this project only if it is filed under the project's path.
  if (!isInRepository(path)) return !path.includes(files.absolute(".").replace(/[^A-Za-z\d]/g, "-"));
  if (isBorrowed(context) || SAYS_SO.test(document.text.slice(0, OPENING))) return true;
  const header = document.text.slice(0, HEADER);
  const isMadeFromShared = () =>
    nameOf(path) !== "AGENTS.md" && FROM_SHARED.test(header) && files.stat("AGENTS.md") === "file";
  if (GENERATED.test(header) && (role === "page" || isMadeFromShared())) return true;
  if (!path.includes("/")) return false;
  const repository = repositoryOf(files);
  if (markedAsGenerated(repository).has(path)) return true;
  if (path.includes("skills/") && isInstalled(files, folderOf(path))) return true;
  if (role === "skill") return isSample(`${folderOf(folderOf(path))}/`);
  // A file that the root imports instructs this repository, wherever it is kept.
  if (role === "instructions" && reachedBy.some((route) => !route.includes("/"))) return false;
  if (isSample(path) || KEPT.test(path)) return true;
  const marks = role === "instructions" ? [...SCAFFOLD_MARKS, "SKILL.md"] : SCAFFOLD_MARKS;
  return upwardFrom(folderOf(path))
    .slice(0, -1)
    .some((folder) => marks.some((mark) => repository.paths.namesIn(folder).has(mark)));
}

/** Whether a page, or the file of one numbered piece of work, is a record or a plan. It names things as they were or will be. */
const isRecord = ({ document: { path }, role }: Context): boolean =>
  role === "page" ? RECORD.test(path) : PIECE_OF_WORK.test(path);

// Every rule of this package asks about each document.
const verdicts = new WeakMap<Document, { files: Context["files"]; standing: string; verdict: boolean }>();

/** Whether a document is the team's own and kept up to date, so that its links are worth checking. */
export function isMaintained(context: Context): boolean {
  const { document, files, role, reachedBy } = context;
  const standing = reachedBy.length === 0 ? role : [role, ...reachedBy].join("\n");
  const known = verdicts.get(document);
  if (known?.files === files && known.standing === standing) return known.verdict;
  const verdict = !isRecord(context) && !isShipped(context);
  verdicts.set(document, { files, standing, verdict });
  return verdict;
}

/** Whether what a document names should be in the repository today. Of pages, that holds for those made for agents. */
export const describesRepository = (context: Context): boolean =>
  (context.role !== "page" || FOR_AGENTS.test(context.document.path)) && isMaintained(context);

/** An installed skill is mended by its publisher. It comes with its licence, address or origin, or is in a lock file. */
function isInstalled(files: Context["files"], folder: string): boolean {
  const skill = files.open(inFolder(folder, "SKILL.md"));
  if (!skill) return false;
  const names = files.list(folder);
  const holdsOrigin = (name: string) =>
    name.startsWith(".") && files.stat(`${folder}/${name}/origin.json`) === "file";
  if (names.some(holdsOrigin)) return true;
  if (!/(?:^|\/)\./.test(folder)) return false;
  if (names.some((name) => /^licen[cs]e\b/i.test(name))) return true;
  const [, frontMatter = ""] = skill.text.slice(0, 4000).split(/^\uFEFF?---\s*$/m, 2);
  if (/^\s*(?:license|homepage|github-repo):/m.test(frontMatter)) return true;
  const name = JSON.stringify(nameOf(folder));
  return upwardFrom(folderOf(folder)).some((above) =>
    files.open(inFolder(above, "skills-lock.json"))?.text.includes(name),
  );
}
