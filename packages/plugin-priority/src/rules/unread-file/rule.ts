import { posix } from "node:path";
import { defineRule, type ProjectContext, type Snapshot, type SourceFile } from "@loadlint/core";
import { countOf } from "@loadlint/rule-kit";
import { isCoveredBy } from "../../copies.ts";
import { firstLineOf, isIncidental, isInRepository, ownerOf, SHARED_FILE } from "../../places.ts";
import { pointsTo } from "../../pointers.ts";
import { addTo, agentsOf, givesText, isAtRoot, sightingsOf, viewsOf } from "../../sightings.ts";
import { findLookAlikes, type LookAlike } from "./look-alikes.ts";

const messages = {
  misnamed: "No enabled agent reads a file named {{name}}. Move its text to {{expected}}.",
  misplaced: "No enabled agent starts with {{name}} in this folder. Move its text to {{expected}}.",
  soul: "Hermes reads SOUL.md only from its home, never from a repository. Move it to {{expected}}, or put project rules in AGENTS.md.",
  ruleExtension:
    "Only {{expected}} files in this folder are rules, so no agent loads {{subject}}. Change the extension to {{expected}}.",
  nothingLoaded:
    "Started at the root, {{agents}} {{starts}} no project instructions, since this file is not read. {{advice}}",
};

type Context = ProjectContext<unknown, keyof typeof messages>;

const OTHER_TOOLS_FILES = [".github/copilot-instructions.md", ".windsurfrules", ".clinerules"];

const hasText = (file: SourceFile | undefined): file is SourceFile =>
  file !== undefined && file.text.trim() !== "";

/** The repository's files that some agent gets when it starts at the root. */
function startupFiles({ files, snapshots }: Context): SourceFile[] {
  const outcomes = snapshots.filter(isAtRoot).flatMap((snapshot) => snapshot.files);
  const paths = outcomes.filter((each) => each.when === "startup" && givesText(each)).map(({ path }) => path);
  return [...new Set(paths)].filter(isInRepository).flatMap((path) => files.open(path) ?? []);
}

function reportLookAlikes(context: Context, loaded: readonly SourceFile[]): void {
  const { files, contextFiles, snapshots, report } = context;
  const groups = new Map<string, (LookAlike & { file: SourceFile })[]>();
  for (const lookAlike of findLookAlikes(files, contextFiles)) {
    const { path, kind } = lookAlike;
    const file = files.open(path);
    if (!hasText(file)) continue;
    // Hermes would hint a file in another agent's folder, but only to someone who works in that folder.
    const isMet = sightingsOf(snapshots)
      .get(file.path)
      ?.some(({ outcome }) => kind !== "misplaced" || outcome.when !== "on-demand");
    if (isMet) continue;
    const neighbour = files.open(posix.join(ownerOf(path), SHARED_FILE));
    const isAccountedFor = (neighbour ? [neighbour, ...loaded] : loaded).some(
      (other) =>
        other.text.includes(kind === "ruleExtension" ? posix.basename(path) : path) ||
        isCoveredBy(file, other) ||
        pointsTo(files, file, other),
    );
    if (!isAccountedFor)
      addTo(groups, kind === "ruleExtension" ? posix.dirname(path) : path, { ...lookAlike, file });
  }

  for (const [first, ...fellows] of groups.values()) {
    if (!first) continue;
    const { path, kind, expected, file } = first;
    const subject = fellows.length > 0 ? `this file or ${countOf(fellows.length, "other")}` : "this file";
    report({
      messageId: kind,
      at: firstLineOf(file),
      data: { name: posix.basename(path), expected, ...(kind === "ruleExtension" && { subject }) },
      related: fellows.map((each) => ({ ...firstLineOf(each.file), message: "Not loaded either" })),
      lost: [[0, file.text.length]],
      identity: path,
    });
  }
}

/** Whether the agent finds nothing at all to start with. A file that it finds and then loses is another rule's. */
function startsEmpty(root: Snapshot, snapshots: readonly Snapshot[]): boolean {
  const own = root.files.filter(({ path }) => isInRepository(path));
  if (own.some(({ when, status }) => when === "startup" && status !== "skipped")) return false;
  if (root.agent === snapshots[0]?.agent) return true;
  // An agent that only a fixture or a template turned on is not in use here.
  const met = snapshots.filter(({ agent }) => agent === root.agent).flatMap((snapshot) => snapshot.files);
  return met.length === 0 || met.some(({ path }) => !isIncidental(path));
}

function reportEmptyStart(
  { files, contextFiles, snapshots, report }: Context,
  loaded: readonly SourceFile[],
): void {
  const empty = snapshots.filter((each) => isAtRoot(each) && startsEmpty(each, snapshots));
  if (empty.length === 0) return;
  const unloaded = [...contextFiles, ...files.glob(".cursor/rules/**/*.mdc"), ...OTHER_TOOLS_FILES]
    .filter((path) => ownerOf(path) === "." || OTHER_TOOLS_FILES.includes(path))
    .map((path) => files.open(path));
  const file = [...loaded, ...unloaded].find(hasText);
  const met = file && sightingsOf(snapshots).get(file.path);
  const victims = empty
    .filter((snapshot) => !met?.some((each) => each.snapshot === snapshot))
    .map((snapshot) => ({ snapshot }));
  if (!file || victims.length === 0) return;

  const isShared = files.realPath(SHARED_FILE) === file.path;
  report({
    messageId: "nothingLoaded",
    at: firstLineOf(file),
    data: {
      agents: agentsOf(victims),
      starts: victims.length === 1 ? "gets" : "get",
      advice: isShared
        ? `Import it with @${SHARED_FILE} from the agent's own file, or name it in the agent's settings.`
        : `Keep the shared rules in a root ${SHARED_FILE}, and import or link that here.`,
    },
    seenBy: viewsOf(victims),
    identity: "nothing loaded",
  });
}

export default defineRule({
  meta: {
    description: "A file that looks like context but is never loaded, or that leaves an agent with nothing.",
    group: "loading",
    messages,
  },
  check(context) {
    const loaded = startupFiles(context);
    reportLookAlikes(context, loaded);
    reportEmptyStart(context, loaded);
  },
});
