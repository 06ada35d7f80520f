import { defineRule, type ProjectContext, type SourceFile } from "@loadlint/core";
import {
  addTo,
  countOf,
  folderOf,
  generatedMark,
  inFolder,
  isInRepository,
  listOf,
  nameOf,
} from "@loadlint/kit";
import { contentLines, isCoveredBy } from "../../copies.ts";
import { doubtfulOptions } from "../../doubtful.ts";
import { SHARED_FILE } from "../../names.ts";
import { firstLineOf } from "../../places.ts";
import { pointsTo } from "../../pointers.ts";
import { fixesFor, scopedFiles } from "../../scopes.ts";
import { agentsOf, givesText, isAtRoot, isNested, sightingsOf, viewsOf } from "../../sightings.ts";
import { isSignposted } from "../../signposts.ts";
import { findBuriedRules, findDeadRules } from "./dead-rules.ts";
import { findEmptyStart } from "./empty-start.ts";
import { findNearMisses, type NearMiss } from "./look-alikes.ts";

const messages = {
  misnamed: "No enabled agent reads a file named {{name}}{{where}}. Move its text to {{expected}}.",
  misplaced: "No enabled agent starts with {{name}} in this folder. Move its text to {{expected}}.",
  soul: "{{agent}} reads {{identity}} only from its home, never from a repository. Move it to {{expected}}, or put project rules in AGENTS.md.",
  ruleExtension:
    "Only {{expected}} files in this folder are rules, so no agent loads {{subject}}. Change the extension to {{expected}}.",
  deadRule: "{{agent}} never loads {{name}}{{more}}: {{reason}}. {{advice}}",
  buriedRule:
    "{{agent}} reads no subfolder of {{folder}}, so it never gets {{subject}}. Move the rules up to that folder.",
  nothingLoaded:
    "Started at the root, {{agents}} {{gets}} no project instructions, since this file is not read. {{advice}}",
};

type Context = ProjectContext<{ doubtful: boolean }, keyof typeof messages>;

/** The repository's files that some agent gets when it starts at the root. */
function startupFiles({ files, snapshots }: Context): SourceFile[] {
  const outcomes = snapshots.filter(isAtRoot).flatMap((snapshot) => snapshot.files);
  const paths = outcomes.filter((each) => each.when === "startup" && givesText(each)).map(({ path }) => path);
  return [...new Set(paths)].filter(isInRepository).flatMap((path) => files.open(path) ?? []);
}

const subjectOf = ({ length }: readonly unknown[]): string =>
  length > 0 ? `this file or ${countOf(length, "other")}` : "this file";

const differsInCase = (a: string, b: string): boolean => nameOf(a).toLowerCase() === nameOf(b).toLowerCase();

/** Whether a name in other letters, such as AGENT.md, is likely kept for a tool that is not modelled here. */
function isForAnotherTool(
  { files }: Context,
  { path, kind, expected, agent }: NearMiss,
  loaded: readonly SourceFile[],
): boolean {
  const stemOf = (name: string) => /[a-z]+/.exec(nameOf(name).toLowerCase())?.[0];
  if (kind !== "misnamed" || agent || stemOf(path) === stemOf(expected)) return false;
  return loaded.length > 0 && files.stat(expected) === "missing";
}

/** Whether a file speaks, below its title, of the one that stands in the right place. It is then an annex to that. */
const defersTo = ({ files }: Context, { text }: SourceFile, expected: string): boolean =>
  files.stat(expected) === "file" && text.replace(/^\uFEFF?#.*/, "").includes(nameOf(expected));

/** Returns the names that the reported files should have. */
function reportLookAlikes(context: Context, loaded: readonly SourceFile[]): string[] {
  const { files, agents, contextFiles, snapshots, report } = context;
  const groups = new Map<string, (NearMiss & { file: SourceFile })[]>();
  for (const lookAlike of findNearMisses(context, contextFiles)) {
    const { path, kind } = lookAlike;
    const file = files.open(path);
    if (!file || contentLines(agents, file).length === 0 || generatedMark(file.text)) continue;
    if ((kind === "misplaced" || kind === "misnamed") && defersTo(context, file, lookAlike.expected))
      continue;
    // An agent may take it for a nested file, but only someone who works in that folder would bring it.
    const isMet = sightingsOf(snapshots)
      .get(file.path)
      ?.some(({ snapshot, outcome }) => kind !== "misplaced" || !isNested(snapshot, outcome));
    if (isMet) continue;
    const neighbour = files.open(inFolder(agents.ownerOf(path), SHARED_FILE));
    const isAccountedFor = (neighbour ? [neighbour, ...loaded] : loaded).some(
      (other) =>
        other.text.includes(kind === "ruleExtension" ? nameOf(path) : path) ||
        isCoveredBy(agents, file, other) ||
        pointsTo(context, file, other),
    );
    const isNamed =
      kind === "ruleExtension" &&
      snapshots.some((each) => isAtRoot(each) && isSignposted(context, each, file));
    if (!isAccountedFor && !isNamed && !isForAnotherTool(context, lookAlike, loaded))
      addTo(groups, kind === "ruleExtension" ? folderOf(path) : path, { ...lookAlike, file });
  }

  for (const [first, ...fellows] of groups.values()) {
    if (!first) continue;
    const { path, kind, expected, file, agent } = first;
    report({
      messageId: kind,
      at: firstLineOf(file),
      data: {
        name: nameOf(path),
        expected,
        ...(kind === "misnamed" && {
          where: differsInCase(path, expected) ? " where letter case counts, as on Linux" : "",
        }),
        ...(kind === "soul" && { agent: agent?.title ?? "", identity: nameOf(expected) }),
        ...(kind === "ruleExtension" && { subject: subjectOf(fellows) }),
      },
      related: fellows.map((each) => ({ ...firstLineOf(each.file), message: "Not loaded either" })),
      seenBy: agent ? [{ agent: agent.id, cwd: "." }] : [],
      lost: [[0, file.text.length]],
      identity: path,
    });
  }
  return [...groups.values()].flat().map(({ expected }) => expected);
}

async function reportRuleFiles(context: Context): Promise<void> {
  const dead = findDeadRules(context);
  const scoped = new Map(
    (dead.length > 0 ? await scopedFiles(context) : []).map((each) => [
      `${each.agent.id} ${each.file.path}`,
      each,
    ]),
  );
  const fixesOf = ({ file, snapshot }: (typeof dead)[number]) => {
    const rule = scoped.get(`${snapshot.agent} ${file.path}`);
    return rule?.scope.faults.flatMap((fault) => fixesFor(rule, fault)) ?? [];
  };
  const alike = new Map<string, typeof dead>();
  for (const each of dead) {
    const { file, snapshot, reason } = each;
    // A fix belongs to one file, so a file that has one keeps its own problem.
    const place = fixesOf(each).length > 0 ? file.via : folderOf(file.via);
    addTo(alike, `${snapshot.agent} ${place} ${reason}`, each);
  }
  for (const [first, ...fellows] of alike.values()) {
    if (!first) continue;
    const { file, snapshot, reason, advice } = first;
    const more = fellows.length > 0 ? ` (and ${countOf(fellows.length, "other")} like it)` : "";
    context.report({
      messageId: "deadRule",
      at: firstLineOf(file),
      data: { agent: snapshot.title, name: file.via, more, reason, advice },
      related: fellows.map((each) => ({ ...firstLineOf(each.file), message: "Not loaded either" })),
      parts: fellows.map((each) => ({ ...firstLineOf(each.file), identity: each.file.via })),
      seenBy: viewsOf([{ snapshot }]),
      fixes: fixesOf(first),
      identity: file.via,
    });
  }
  for (const { agent, folder, buried } of findBuriedRules(context)) {
    const [first, ...fellows] = buried;
    if (!first) continue;
    context.report({
      messageId: "buriedRule",
      at: firstLineOf(first),
      data: { agent: agent.title, folder: folder.slice(0, -1), subject: subjectOf(fellows) },
      related: fellows.map((each) => ({ ...firstLineOf(each), message: "Not loaded either" })),
      seenBy: [{ agent: agent.id, cwd: "." }],
      identity: "subfolder",
    });
  }
}

function reportEmptyStart(
  context: Context,
  loaded: readonly SourceFile[],
  expected: readonly string[],
): void {
  const found = findEmptyStart(context, loaded, expected);
  if (!found) return;
  const { file, victims } = found;
  const isShared = context.files.realPath(SHARED_FILE) === file.path;
  const own = victims.flatMap(({ agent }) =>
    agent.expandsImports && agent.mainFile !== SHARED_FILE ? [agent.mainFile] : [],
  );
  // A loader that has something to say about this very file knows best why it is missed.
  const reason =
    victims.length === 1 ? victims[0]?.snapshot.notes.find((note) => note.includes(file.via)) : undefined;
  const adviceOnShared =
    own.length === victims.length
      ? `Import it with @${SHARED_FILE} in ${listOf(own)}.`
      : "Give each agent a file that it reads, with this text or a link to it.";
  context.report({
    messageId: "nothingLoaded",
    at: firstLineOf(file),
    data: {
      agents: agentsOf(victims),
      gets: victims.length === 1 ? "gets" : "get",
      advice:
        reason ??
        (isShared
          ? adviceOnShared
          : `Keep the shared rules in a root ${SHARED_FILE}, and import or link that here.`),
    },
    seenBy: viewsOf(victims),
    identity: "nothing loaded",
  });
}

export default defineRule({
  meta: {
    description: "A file that looks like context but is never loaded, or that leaves an agent with nothing.",
    group: "loading",
    fixable: true,
    options: doubtfulOptions,
    messages,
  },
  async check(context) {
    const loaded = startupFiles(context);
    const expected = reportLookAlikes(context, loaded);
    await reportRuleFiles(context);
    reportEmptyStart(context, loaded, expected);
  },
});
