import type { Cause, LayerEntry, ProjectContext, Snapshot } from "@loadlint/core";
import { folderOf, isInRepository, memoize, nameOf } from "@loadlint/kit";
import { listedEntries, type Listing, listingsOf } from "../../listings.ts";
import { isNotTheirOwn, isSkillFile } from "../../origin.ts";

type Context = Pick<ProjectContext, "files" | "snapshots" | "agents">;

/** Without front matter, only its words tell a subagent from notes about subagents. */
const ROLE_NAME = /(?:agent|reviewer|engineer|specialist|expert|architect)\.md$/;
const ROLE_TEXT = /\bYou are\b|^#+ (?:.*\bagent\s*$|(?:sub)?agent(?: \d+)?:|role\b)/im;
const ABOUT_ENTRIES = /(?:^|[-_.])(?:index|schema|template|guide|overview)\.md$/i;
const SET_ASIDE = /\/(?:_[^/]+|archived?)\//;
const MARKDOWN_PATH = /(?<![\w./-])[\w./-]{1,260}\.md\b/g;
/** "Scan `.kiln/skills/`", or "read .kiln/agents/<role>.md". */
const ORDER_TO_READ = /\b(?:read|scan) `?\.\w+\/\w+(?=\/(?:[`<{*]|\s))/gi;
const RETIRED = /^\uFEFF?#.*(?:DEPRECATED|[([][Dd]eprecated[)\]])/;
const BROKEN_YAML = ["unquoted", "invalid-yaml"];

/** A file's name with its folder's, which is the same from wherever a path to it starts. */
const lastStepsOf = (path: string): string => path.split("/").slice(-2).join("/");

function inInstructions({ files, snapshots }: Context, pattern: RegExp): string[] {
  const paths = new Set(snapshots.flatMap((snapshot) => snapshot.files.map(({ realPath }) => realPath)));
  return [...paths].flatMap((path) => files.open(path)?.text.match(pattern) ?? []);
}

/** The last steps of each path that the instructions hold. */
const pathsInInstructions = memoize(
  (context: Context) => new Set(inInstructions(context, MARKDOWN_PATH).map(lastStepsOf)),
);

const foldersToRead = memoize(
  (context: Context) =>
    new Set(inInstructions(context, ORDER_TO_READ).map((order) => order.replace(/^[^.]+/, ""))),
);

/** Whether the instructions have the agent open the files of an entry's folder by itself. */
export const isReadOnOrder = (context: Context, { path }: LayerEntry): boolean =>
  foldersToRead(context).has(folderOf(path));

/** Files that are reached through an index are loose on purpose. */
function isIndexed(context: Context, path: string): boolean {
  const folder = folderOf(path);
  const around = [folder, folderOf(folder)].flatMap((each) => context.files.list(each));
  return around.some((name) => /[-_]index\.md$/i.test(name) && mentionedNames(context).has(name));
}

/** The names that each agent does list. */
const listedNames = memoize((snapshots: readonly Snapshot[]) => {
  const names = new Set<string>();
  for (const { agent, layer } of listingsOf(snapshots)) {
    for (const { status, kind, name } of layer.entries)
      if (status === "listed" || status === "cut") names.add(`${agent} ${kind} ${name}`);
  }
  return names;
});

/** The names of the Markdown files that the instructions, or anything listed, point to. */
const mentionedNames = memoize(({ files, snapshots }: Context) => {
  const paths = new Set(snapshots.flatMap((snapshot) => snapshot.files.map(({ realPath }) => realPath)));
  for (const { layer } of listingsOf(snapshots)) {
    for (const { path, status } of layer.entries) if (status !== "unlisted") paths.add(path);
  }
  return new Set(
    [...paths].flatMap((path) => files.open(path)?.text.match(/(?<![\w.-])[\w.-]+\.md\b/g) ?? []),
  );
});

const isInFolderOfAnother = ({ agents }: Context, agent: string, path: string): boolean =>
  agents.all.some(
    ({ id, use, folders }) =>
      id !== agent && use === "in-use" && folders.some((folder) => `/${path}`.includes(`/${folder}`)),
  );

/** Whether the author expects a file to be listed, and not just kept near those that are. */
export function isMeantAsEntry(
  context: Context,
  { agent }: Listing,
  entry: LayerEntry,
  cause: Cause,
): boolean {
  const { path, kind, name } = entry;
  // A copy that the agent does find makes up for one that it cannot.
  if (cause.code !== "clash" && listedNames(context.snapshots).has(`${agent} ${kind} ${name}`)) return false;
  // Skills follow a shared standard, but a command is written in the dialect of the agent whose folder holds it.
  if (kind === "command" && isInFolderOfAnother(context, agent, path)) return false;
  if (isNotTheirOwn(context.files, entry)) return false;
  // A link into an ignored folder works once the project's dependencies are installed.
  if (cause.code === "broken-link" && context.files.isIgnored(`${path}/`)) return false;
  const forOwnAgent = (listedEntries(context).get(context.files.realPath(path)) ?? []).filter((each) =>
    isInFolderOfAnother(context, agent, each.path),
  );
  // Broken YAML is a slip, whoever else can read the file. If its own agent misreads it, that is the problem.
  if (BROKEN_YAML.includes(cause.code)) {
    if (forOwnAgent.some((each) => each.status === "cut" && each.cause?.code === cause.code)) return false;
  } else {
    // A skill that its own agent lists, there or through a link, need not meet a second agent's demands.
    if (forOwnAgent.length > 0) return false;
    // An agent that is given a skill's path opens it with no listing.
    if (kind === "skill" && cause.code !== "clash" && pathsInInstructions(context).has(lastStepsOf(path)))
      return false;
  }
  // Subagents of one name in different folders are versions of one, as packs install them, and one is listed.
  const isSpare = (other: string) =>
    SET_ASIDE.test(other) ||
    (kind === "subagent" && isInRepository(other) && folderOf(other) !== folderOf(path));
  if (cause.code === "clash" && cause.evidence?.some((other) => isSpare(other.path))) return false;
  const file = context.files.open(path);
  // A script that links every page of a folder as a skill takes its README along.
  if (file && nameOf(file.path) === "README.md") return false;
  if (file && RETIRED.test(file.text.slice(0, 200))) return false;
  if (!file || !path.endsWith(".md") || isSkillFile(path)) return true;
  // A code block may hold a template.
  const [opening = ""] = file.text.slice(0, 2_000).split("\n```");
  if (/^(?:name|description):/m.test(opening)) return true;
  if (ABOUT_ENTRIES.test(nameOf(path)) || isIndexed(context, path)) return false;
  if (kind === "subagent" && !ROLE_NAME.test(path) && !ROLE_TEXT.test(opening)) return false;
  return !mentionedNames(context).has(nameOf(path));
}
