import { defineRule, type Finding, type Fix } from "@loadlint/core";
import { addTo, countOf, folderOf, lineEndOf, listOf, nameOf } from "@loadlint/kit";
import { linesOnlyIn } from "../../copies.ts";
import { doubtfulOptions } from "../../doubtful.ts";
import { guidesItsFolder } from "../../guidance.ts";
import { isSharedFile, ruleFolderOf, SHARED_FILE } from "../../names.ts";
import { beside, firstLineOf, pathFrom, type Repository } from "../../places.ts";
import { pointsTo } from "../../pointers.ts";
import { agentsOf, isAtRoot, viewsOf } from "../../sightings.ts";
import { isForAnotherAgent, isLeftToPointers, isToolsBlock } from "./doubts.ts";
import { findShadows, type Shadow } from "./shadows.ts";

const messages = {
  outranked: "{{winner}} outranks this file, so {{agents}} never {{gets}} its {{size}}{{where}}. {{advice}}",
  eachOther:
    "{{winner}} outranks this file, so {{agents}} never {{gets}} its {{size}}{{where}}; for {{others}} it is {{winner}} that is hidden. {{advice}}",
  replaced:
    "{{winner}} REPLACES this file instead of adding to it: {{agents}} {{gets}} none of its {{size}}{{where}}. {{advice}}",
  turnedOff:
    "{{winner}} turns {{subject}} off, so {{agents}} never {{gets}} {{whose}} {{size}}{{where}}. Add a {{adapter}} beside {{each}} that holds @AGENTS.md.",
  ruleFolder:
    "{{winner}} outranks the {{count}} rule files in this folder, so {{agents}} never {{gets}} their {{size}}{{where}}. Copy what matters to {{winner}}.",
};

type MessageId = keyof typeof messages;

const expandImports = ({ sightings }: Shadow): boolean =>
  sightings.every(({ snapshot }) => snapshot.expandsImports);

/** The file in which the agent that misses the loser could import it. */
const adapterOf = ({ agents }: Repository, { sightings }: Shadow): string =>
  agents.get(sightings[0]?.snapshot.agent ?? "")?.mainFile ?? SHARED_FILE;

function kindOf(repository: Repository, shadow: Shadow): MessageId {
  const { files, agents } = repository;
  const { loser, winner, reversed } = shadow;
  if (reversed.length > 0) return "eachOther";
  if (!isSharedFile(loser)) return "outranked";
  if (!expandImports(shadow)) return "replaced";
  const adapter = adapterOf(repository, shadow);
  const isAlone = files.stat(beside(loser.via, adapter)) === "missing";
  const isAdapter =
    agents.ownerOf(winner.via) === agents.ownerOf(loser.via) && nameOf(winner.via) === adapter;
  return isAlone && !isAdapter ? "turnedOff" : "outranked";
}

function adviceOn(repository: Repository, shadow: Shadow): string {
  const { agents } = repository;
  const { loser, winner, reversed } = shadow;
  const isNeighbour = agents.ownerOf(winner.via) === agents.ownerOf(loser.via);
  if (winner.text.trim() === "") return `${winner.via} is empty, so remove it.`;
  if (isNeighbour && reversed.length > 0) return `Move the shared rules to ${winner.via} and import it here.`;
  if (isNeighbour && expandImports(shadow)) {
    return `Import it with @${pathFrom(winner.path, loser.via)} in ${winner.via}.`;
  }
  if (pointsTo(repository, winner, loser))
    return `Naming it in ${winner.via} does not load it: make ${winner.via} a link to this file, or copy the text across.`;
  if (!isNeighbour && !isSharedFile(loser)) return `Move its text to ${beside(loser.via, SHARED_FILE)}.`;
  return isSharedFile(loser)
    ? `Merge ${winner.via} into ${SHARED_FILE}, or copy what matters across.`
    : `Copy what matters to ${winner.via}.`;
}

function pointersBeside({ files }: Repository, shadows: readonly Shadow[], name: string): Fix[] {
  const edits = shadows.flatMap(({ loser }): Fix["edits"] => {
    const path = beside(loser.via, name);
    const text = `@${SHARED_FILE}${lineEndOf(loser.text)}`;
    return files.canCreate(path) ? [{ path, range: [0, 0], text, create: true }] : [];
  });
  if (!edits[0]) return [];
  const title =
    shadows.length === 1
      ? `Create ${edits[0].path} with an import of this file`
      : `Create ${countOf(edits.length, `${name} file`)}, each with an import of the ${SHARED_FILE} beside it`;
  return [{ title, safety: "unsafe", edits }];
}

/** One finding for shadows with one cause, placed on the first. */
function findingOn(repository: Repository, shadow: Shadow, fellows: readonly Shadow[]): Finding<MessageId> {
  const { loser, winner, sightings, reversed } = shadow;
  const all = [shadow, ...fellows];
  const kind = kindOf(repository, shadow);
  const messageId = fellows.length > 0 && kind !== "turnedOff" ? "ruleFolder" : kind;
  const lines = all.reduce((sum, each) => sum + linesOnlyIn(repository.agents, each.loser, winner).length, 0);
  const start = sightings.some(({ snapshot }) => isAtRoot(snapshot)) ? undefined : sightings[0]?.snapshot.cwd;
  const isOneAgent = new Set(sightings.map(({ snapshot }) => snapshot.agent)).size === 1;
  const finding: Finding<MessageId> = {
    messageId,
    at: firstLineOf(loser),
    data: {
      winner: winner.via,
      agents: agentsOf(sightings),
      gets: isOneAgent ? "gets" : "get",
      lines,
      size: countOf(lines, "line"),
      where: start === undefined ? "" : ` when started in ${start}/`,
      ...(messageId === "eachOther" && { others: agentsOf(reversed) }),
      ...(messageId === "ruleFolder" && { count: all.length }),
      ...(messages[messageId].includes("{{advice}}") && { advice: adviceOn(repository, shadow) }),
    },
    related: [
      { ...firstLineOf(winner), message: "This file wins" },
      ...fellows.map((each) => ({ ...firstLineOf(each.loser), message: "Hidden too" })),
    ],
    seenBy: viewsOf(all.flatMap(({ concerned }) => concerned)),
    lost: [[0, loser.text.length]],
    identity: winner.via,
  };
  if (messageId !== "turnedOff") return finding;

  const adapter = adapterOf(repository, shadow);
  const others = listOf(
    fellows.map((each) => each.loser.via),
    3,
  );
  const words =
    fellows.length === 0
      ? { subject: "this file", whose: "its", each: "it" }
      : {
          subject: `this file and ${countOf(fellows.length, "other")} (${others})`,
          whose: "their",
          each: "each",
        };
  return {
    ...finding,
    data: { ...finding.data, ...words, adapter, count: all.length },
    fixes: pointersBeside(repository, all, adapter),
    parts: fellows.map((each) => ({ ...firstLineOf(each.loser), identity: winner.via })),
  };
}

export default defineRule({
  meta: {
    description: "A file with content of its own that an agent passes over for another.",
    group: "loading",
    fixable: true,
    guardsFixes: true,
    options: doubtfulOptions,
    messages,
  },
  check(context) {
    // All that one file turns off is one thing to decide about, and so is a folder of rules.
    const groups = new Map<string, Shadow[]>();
    for (const shadow of findShadows(context)) {
      const { loser, winner } = shadow;
      const isTurnedOff = kindOf(context, shadow) === "turnedOff";
      const isNested = isTurnedOff && loser.via.includes("/");
      const isDoubtful = () =>
        isLeftToPointers(context, winner) || isToolsBlock(loser) || !guidesItsFolder(context, loser);
      if (!context.options.doubtful && (isNested ? isDoubtful() : isForAnotherAgent(shadow))) continue;
      const place = ruleFolderOf(context.agents, loser.via) ? folderOf(loser.via) : loser.path;
      const cause = isTurnedOff ? `\0${adapterOf(context, shadow)}` : place;
      addTo(groups, `${cause}\0${winner.path}`, shadow);
    }
    for (const [first, ...fellows] of groups.values())
      if (first) context.report(findingOn(context, first, fellows));
  },
});
