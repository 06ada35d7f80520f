import type { Document, Edit, Fix } from "@loadlint/core";
import { listOf, memoize, quote, sizeOf } from "@loadlint/kit";
import { isOver, startsAtRoot, type Usage } from "../survey/survey.ts";
import { allot, type Allotment } from "./allot.ts";
import { sizeIn, usagesOf } from "./budgets.ts";
import { editsInCopies } from "./copies.ts";
import { prospectOf, withInner } from "./judging/moves.ts";
import { nameOf } from "./judging/titles.ts";
import { editable, MOVE_DETAIL, obstacleIn } from "./obstacles.ts";
import { titleOf } from "./outline/outline.ts";
import { blocksOf, lengthOf } from "./outline/types.ts";
import { topicFolderOf } from "./places/topic-folder.ts";
import { ownerOfFile, type Project } from "./project.ts";
import { splitFile } from "./split-file.ts";

/** Among more files than this, a share of the cap would not hold a pointer, and planning takes the square of them. */
const MOST_FILES_SHARING = 200;
/** A cut that takes more files than this to mend has its cause in the file above them. */
const MOST_FILES_CHANGED = 5;
/** A file that would lose more than half its text, and be left under this share of the cap, is not the one at fault. */
const LEAST_ROOM = 0.25;

/** Whose caps a split must meet: those of agents started at the root, or in a subfolder. */
type Reach = "root" | "subfolder";

/** What can be done about a file that is cut or nearly so. */
interface Remedy {
  /** A sentence or two for the message. */
  advice: string;
  /** Best first. Their edits are worked out on first use. */
  fixes: Fix[];
}

function editsFor(project: Project, { shares }: Allotment, toSubtrees: boolean): Edit[] {
  const edits: Edit[] = [];
  const isEdited = (path: string) => edits.some((edit) => edit.path === path);
  for (const [document, share] of shares) {
    if (isEdited(document.path)) continue;
    const split = splitFile(project, document, { share, toSubtrees, planned: edits.map(({ path }) => path) });
    edits.push(...split, ...editsInCopies(project, document, split).filter(({ path }) => !isEdited(path)));
  }
  return edits;
}

function lazyFix(title: string, safety: Fix["safety"], plan: () => Edit[]): Fix {
  let edits: Edit[] | undefined;
  return {
    title,
    safety,
    get edits() {
      return (edits ??= plan());
    },
  };
}

function largestSections(project: Project, document: Document): string {
  const { outline } = prospectOf(project, document);
  const title = titleOf(outline);
  const largest = outline.sections
    .flatMap((section) => (section === title ? section.sections : [section]))
    .map((section) => ({ section, length: lengthOf(blocksOf(section)) }))
    .sort((a, b) => b.length - a.length)
    .slice(0, 3)
    .map(({ section, length }) => `${quote(nameOf(section), 40)} (${sizeOf(length, "utf16")})`);
  return largest.length > 0
    ? ` The largest ${largest.length > 1 ? "sections are" : "section is"} ${listOf(largest)}.`
    : "";
}

/** Gives the files of a budget that a split may edit and has a place for. */
const giversOf = memoize((project: Project) =>
  memoize(({ budget }: Usage): Document[] =>
    [...new Set(budget.paths)].flatMap((path) => {
      const document = editable(project, path);
      return document && topicFolderOf(project, ownerOfFile(project, path)) !== undefined ? [document] : [];
    }),
  ),
);

/** The split that a maintainer would merge, if there is one. A cut in a subfolder is mended below the root. */
function goodSplit(project: Project, usages: readonly Usage[], reach: Reach): Allotment | undefined {
  const giversTo = (usage: Usage) =>
    giversOf(project)(usage).filter((document) => {
      if (project.agents.isManualPage(document.path)) return false;
      if (reach === "root") return true;
      const { used, limit, unit } = usage.budget;
      const size = sizeIn(document, unit);
      const room = size - (used - limit);
      return ownerOfFile(project, document.path) !== "." && room >= Math.min(size / 2, limit * LEAST_ROOM);
    });
  const largest = new Set(
    usages.map((usage) => giversTo(usage).sort((a, b) => b.text.length - a.text.length)[0]),
  );
  if (largest.has(undefined) || largest.size > MOST_FILES_CHANGED) return undefined;
  const allotment = allot(project, usages, giversTo, false);
  return allotment.isMet && allotment.shares.size <= MOST_FILES_CHANGED ? allotment : undefined;
}

/** `safety` is the grade of a good split. Any other is a suggestion. */
export function remedyFor(project: Project, document: Document, reach: Reach, safety: Fix["safety"]): Remedy {
  const { path } = document;
  const own = (usagesOf(project).get(path) ?? []).filter((usage) =>
    reach === "root" ? startsAtRoot(usage) : isOver(usage),
  );
  const usages = own.some(isOver) ? own.filter(isOver) : own;
  if (usages.some(({ budget }) => budget.paths.length > MOST_FILES_SHARING))
    return { advice: MOVE_DETAIL, fixes: [] };

  const good = goodSplit(project, usages, reach);
  if (good) {
    // Nested files are not rewritten for an agent of which the team shows no sign.
    const isAssumed =
      reach === "subfolder" &&
      usages.every(({ snapshot }) => project.agents.get(snapshot.agent)?.use === "assumed");
    const grade = isAssumed ? "suggestion" : safety;
    const others = [...good.shares.keys()].map((each) => each.path);
    const from = others.includes(path) ? "" : ` of ${listOf(others, 2)}`;
    const split = (title: string, toSubtrees: boolean) =>
      lazyFix(title, grade, () => editsFor(project, good, toSubtrees));
    const toTopics = split(`Move detail${from} to topic files, and leave pointers to them`, false);
    const hasSubtrees = [...good.shares.keys()].some((each) =>
      prospectOf(project, each)
        .moves.flatMap(withInner)
        .some(({ occasion }) => occasion?.by === "folder"),
    );
    const toFolders = split(
      `Move sections${from} to the folders that they are about, and leave pointers`,
      true,
    );
    return {
      advice: `Move detail${from} to other files.`,
      fixes: hasSubtrees ? [toFolders, toTopics] : [toTopics],
    };
  }

  // Asked last, since the time limit for parsing shows only once the tree has been read.
  const obstacle = obstacleIn(project, document);
  if (obstacle !== undefined) return { advice: obstacle, fixes: [] };
  if (topicFolderOf(project, ownerOfFile(project, path)) === undefined) {
    const place = project.options.directory ?? "the usual folders";
    return {
      advice: `${MOVE_DETAIL} No page can be added to ${place}, so set this rule's "directory" to a folder that git tracks.`,
      fixes: [],
    };
  }
  const giversTo = (usage: Usage) =>
    giversOf(project)(usage).filter((each) => each === document || !project.agents.isManualPage(each.path));
  const best = lazyFix(
    "Move the largest sections to topic files, even those that every task needs",
    "suggestion",
    () => editsFor(project, allot(project, usages, giversTo, true), false),
  );
  if (project.agents.isManualPage(path))
    return {
      advice: "If this page is written for people, rename it; if not, move detail to other files.",
      fixes: [best],
    };
  const why = usages.some(({ budget }) => budget.paths.length > 1) ? "these files" : "it";
  return {
    advice: `No good split exists, as too little of ${why} is for some tasks only, so shorten ${why === "it" ? "it" : "them"} by hand.${largestSections(project, document)}`,
    fixes: [best],
  };
}
