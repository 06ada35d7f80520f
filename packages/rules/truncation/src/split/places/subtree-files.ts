import type { Agent, Document, Edit } from "@loadlint/core";
import { below, folderOf, isWithin, joinPaths, lineEndOf, nameOf } from "@loadlint/kit";
import { leastOf, sumOf } from "../../lists.ts";
import { demandOn, sizeIn, usagesOf } from "../budgets.ts";
import { LEAST_PAGE } from "../choice/topics.ts";
import type { Move } from "../judging/moves.ts";
import { editable } from "../obstacles.ts";
import { nodesOf } from "../outline/nodes.ts";
import { lengthOf } from "../outline/types.ts";
import { unclosedEnd } from "../outline/wrappers.ts";
import type { Project } from "../project.ts";
import { isPublished } from "./topic-folder.ts";

const SHARED = "AGENTS.md";
/** Lengths are estimates until the text is written. */
const USABLE_SHARE = 0.97;

/** The agents that read the shared file only where they find no file of their own. */
const withOwnName = ({ agents }: Project): Agent[] =>
  agents.all.filter(
    ({ mainFile, files }) => mainFile !== SHARED && !mainFile.includes("/") && files.includes(SHARED),
  );

/** The context file of a folder that text from `source` belongs in: one that exists, or else a namesake. */
function contextFileIn(project: Project, folder: string, source: string): string | undefined {
  const { agents, contextFiles } = project;
  const mainNames = new Set(agents.all.map(({ mainFile }) => mainFile));
  const names = contextFiles
    .filter((path) => agents.ownerOf(path) === folder)
    .map((path) => below(folder, path) ?? path);
  // A new file would hide any other or be hidden by it, and none is a good home for shared text.
  if (names.some((name) => !mainNames.has(name))) return undefined;
  const own = mainNames.has(nameOf(source)) ? nameOf(source) : SHARED;
  const existing = [own, SHARED, ...withOwnName(project).map(({ mainFile }) => mainFile)].find((name) =>
    names.includes(name),
  );
  const path = joinPaths(folder, existing ?? own);
  if (!existing) return project.files.canCreate(path) ? path : undefined;
  const real = project.files.realPath(path);
  return folderOf(real) === folder && editable(project, real) ? real : undefined;
}

/** Whether a link label would have two meanings once the move is in this file. */
function clashes({ blocks }: Move, file: Document): boolean {
  const labels = new Set(nodesOf(file.tree, "definition").map(({ identifier }) => identifier));
  return blocks.some(({ marks }) =>
    marks.some((mark) => "identifier" in mark && labels.has(mark.identifier)),
  );
}

/** The context file of the folder that a move is about, if the text can go there. */
export function subtreeFileOf(project: Project, source: Document, move: Move): string | undefined {
  const folder = move.occasion?.by === "folder" ? move.occasion.about : undefined;
  const path = folder === undefined ? undefined : contextFileIn(project, folder, source.path);
  if (path === undefined || path === source.path) return undefined;
  const file = project.document(path);
  const isUnfit = file
    ? clashes(move, file) || unclosedEnd(file).length > 0
    : lengthOf(move.blocks) < LEAST_PAGE || isPublished(project.files, folderOf(path));
  return isUnfit ? undefined : path;
}

/** How many characters a nested file can gain, once the source has lost `saved`, before an agent started there cuts. */
function roomIn(project: Project, target: string, source: Document, saved: number): number {
  const usages = usagesOf(project);
  const folder = folderOf(target);
  const related = (usages.get(source.path) ?? []).filter(
    ({ snapshot: { cwd }, delivery }) =>
      delivery.when === "startup" && (isWithin(folder, cwd) || isWithin(cwd, folder)),
  );
  return leastOf([...related, ...(usages.get(target) ?? [])], (usage) => {
    const { limit, unit, paths } = usage.budget;
    const perCharacter = sizeIn(source, unit) / source.text.length;
    // Only AGENTS files share a cap with those above them.
    const isApart = nameOf(target) !== SHARED && !paths.includes(target);
    const used = isApart
      ? 0
      : demandOn(project, usage) - (paths.includes(source.path) ? saved * perCharacter : 0);
    return (limit * USABLE_SHARE - used) / perCharacter;
  });
}

/** How many characters too many each nested file would get, for those that would. */
export function lackOfRoom(
  project: Project,
  source: Document,
  targets: ReadonlyMap<Move, string>,
  saved: number,
): Map<string, number> {
  const lacks = [...new Set(targets.values())].map((path): [string, number] => {
    const gained = sumOf([...targets], ([move, other]) =>
      isWithin(path, folderOf(other)) ? lengthOf(move.blocks) : 0,
    );
    return [path, gained - roomIn(project, path, source, saved)];
  });
  return new Map(lacks.filter(([, lack]) => lack > 0));
}

/** Where an agent's own file above turns nested AGENTS.md files off, each new one needs an import beside it. */
export function importsBeside(project: Project, source: Document, edits: readonly Edit[]): Edit[] {
  const { agents, contextFiles } = project;
  const importers = withOwnName(project).filter(({ expandsImports }) => expandsImports);
  const text = `@${SHARED}${lineEndOf(source.text)}`;
  return edits
    .filter(({ path, create }) => create && nameOf(path) === SHARED)
    .flatMap(({ path }) =>
      [...new Set(importers.map(({ mainFile }) => mainFile))]
        .filter((name) =>
          contextFiles.some((other) => nameOf(other) === name && isWithin(path, agents.ownerOf(other))),
        )
        .map((name): Edit => ({ path: joinPaths(folderOf(path), name), range: [0, 0], text, create: true })),
    );
}
