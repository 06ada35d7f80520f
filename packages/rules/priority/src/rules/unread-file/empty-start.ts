import type { Agent, Files, ProjectContext, Snapshot, SourceFile } from "@loadlint/core";
import { isInRepository, isUseInDoubt } from "@loadlint/kit";
import { contentLines } from "../../copies.ts";
import { ruleFoldersOf, SHARED_FILE } from "../../names.ts";
import { isAtRoot, isNested, sightingsOf } from "../../sightings.ts";
import { inSubfolders } from "./dead-rules.ts";

type Context = Pick<
  ProjectContext<{ doubtful: boolean }>,
  "files" | "agents" | "contextFiles" | "snapshots" | "options"
>;

interface Victim {
  agent: Agent;
  snapshot: Snapshot;
}

/** Installers leave skills and pages in the folder of every agent that they know, but settings come from use. */
const isSettings = (files: Files, path: string): boolean =>
  files.stat(path) === "file" && !/\.md$|\/\.[^/]+$/.test(path);

/** Whether the agent finds nothing at all to start with. A file that it finds and then loses is another rule's. */
function startsEmpty({ files, agents, contextFiles }: Context, { agent, snapshot }: Victim): boolean {
  // Only a file below the root has turned it on, so nobody is known to start it here.
  if (agent.use === "assumed" && agent.enabledBy) return false;
  // An empty file is no sign that anyone starts it.
  if (agent.sign && files.open(agent.sign)?.text.trim() === "") return false;
  const held = agent.sign?.endsWith("/") ? files.list(agent.sign.slice(0, -1)) : [];
  const isContext = (name: string) => contextFiles.some((path) => path.startsWith(`${agent.sign}${name}`));
  if (held.length > 0 && !held.some((name) => isSettings(files, `${agent.sign}${name}`) || isContext(name)))
    return false;
  return !snapshot.files.some(
    (outcome) =>
      isInRepository(outcome.path) &&
      (outcome.when === "startup"
        ? outcome.status !== "skipped" || outcome.cause?.remedy !== undefined
        : outcome.when === "on-demand" &&
          agents.ownerOf(outcome.path) === "." &&
          !isNested(snapshot, outcome)),
  );
}

/**
 * The agents that start at the root with nothing, and the instructions that they miss. `expected` are the
 * names of files that have been reported as misnamed or misplaced, which is cause enough.
 */
export function findEmptyStart(
  context: Context,
  loaded: readonly SourceFile[],
  expected: readonly string[],
): { file: SourceFile; victims: Victim[] } | undefined {
  const { files, agents, contextFiles, snapshots } = context;
  // Where git ignores a file that is absent, a tool writes it on each machine.
  const isGenerated = (name: string): boolean => files.stat(name) === "missing" && files.isIgnored(name);
  const empty = snapshots.filter(isAtRoot).flatMap((snapshot) => {
    const agent = agents.get(snapshot.agent);
    if (!agent || !startsEmpty(context, { agent, snapshot }) || expected.includes(agent.mainFile)) return [];
    if (!context.options.doubtful && isUseInDoubt(context, agent.id)) return [];
    return isGenerated(agent.mainFile) || isGenerated(SHARED_FILE) ? [] : [{ agent, snapshot }];
  });
  if (empty.length === 0) return undefined;

  const unloaded = [
    ...contextFiles,
    ...ruleFoldersOf(agents).flatMap((rules) => inSubfolders(context, rules)),
  ]
    .filter((path) => agents.ownerOf(path) === ".")
    .flatMap((path) => files.open(path) ?? []);
  const file = [...loaded, ...unloaded].find((each) => contentLines(agents, each).length > 0);
  if (!file) return undefined;
  const sightings = sightingsOf(snapshots).get(file.path) ?? [];
  // The file of an agent that is on only where it is used shows which agent the team has chosen.
  const showsChoice =
    sightings.length > 0 &&
    sightings.every(({ snapshot }) => agents.get(snapshot.agent)?.enabledBy?.length === 0);
  const victims = empty
    .filter(({ agent }) => !(showsChoice && agent.use === "assumed"))
    .filter(({ snapshot }) => !sightings.some((each) => each.snapshot === snapshot));
  return victims.length > 0 ? { file, victims } : undefined;
}
