import type { Document, Edit, Unit } from "@loadlint/core";
import { leastOf, sumOf } from "../lists.ts";
import { measure } from "../measure.ts";
import type { Share } from "./allot.ts";
import { sizeIn } from "./budgets.ts";
import { lastResorts, savedBy, select, type Excess } from "./choice/select.ts";
import { inOrder, topicsOf } from "./choice/topics.ts";
import { prospectOf, type Move } from "./judging/moves.ts";
import { importsBeside, lackOfRoom, subtreeFileOf } from "./places/subtree-files.ts";
import { TopicFiles } from "./places/topic-files.ts";
import type { Project } from "./project.ts";
import { editsFor } from "./writing/edits.ts";
import type { Destination } from "./writing/pages.ts";

const MOST_ATTEMPTS = 8;
/** Up to this much more leaves the file, so that a section can join its folder's file, which shares a cap with it. */
const MOST_TO_MAKE_ROOM = 4000;

/** How much smaller some edits make a file, in characters of its average size. */
const savingOf = (document: Document, edits: readonly Edit[], unit: Unit): number =>
  sumOf(
    edits.filter((edit) => edit.path === document.path),
    (edit) => measure(document.text.slice(...edit.range), unit) - measure(edit.text, unit),
  ) *
  (document.text.length / sizeIn(document, unit));

/** The moves, with the nested file of each that can go to the folder that it is about. */
function placeInSubtrees(project: Project, document: Document, excess: Excess) {
  const prospect = prospectOf(project, document);
  const placed = (moves: Move[]) => {
    const targets = new Map<Move, string>();
    for (const move of moves) {
      const path = subtreeFileOf(project, document, move);
      if (path !== undefined) targets.set(move, path);
    }
    return { moves, targets, lacks: lackOfRoom(project, document, targets, savedBy(moves)) };
  };
  let plan = placed(select(prospect, excess));
  const lack = Math.max(0, ...plan.lacks.values());
  if (lack > 0) {
    const want = savedBy(plan.moves) + lack;
    const roomier = placed(select(prospect, { need: want, want }));
    const toTopics = savedBy(roomier.moves.filter((move) => !roomier.targets.has(move)));
    const exist = [...plan.lacks.keys()].every((path) => project.files.stat(path) === "file");
    const isWorthIt =
      (exist && lack <= MOST_TO_MAKE_ROOM) ||
      toTopics <= savedBy(plan.moves.filter((move) => !plan.targets.has(move)));
    if (isWorthIt && roomier.lacks.size < plan.lacks.size) plan = roomier;
  }
  for (const [move, path] of plan.targets) if (plan.lacks.has(path)) plan.targets.delete(move);
  return plan;
}

interface Request {
  share: Share;
  /** Whether sections may go to the context files of subfolders. */
  toSubtrees: boolean;
  /** The files that the same fix writes. */
  planned: readonly string[];
}

function destinationsFor(
  project: Project,
  document: Document,
  excess: Excess,
  request: Request,
): Destination[] {
  const prospect = prospectOf(project, document);
  const { moves, targets } = request.toSubtrees
    ? placeInSubtrees(project, document, excess)
    : { moves: select(prospect, excess), targets: new Map<Move, string>() };
  if (request.share.need > prospect.capacity) moves.push(...lastResorts(prospect, moves, excess.want));
  const nested = [...new Set(targets.values())].filter((path) => !request.planned.includes(path));
  const movesTo = (path: string) => inOrder(moves).filter((move) => targets.get(move) === path);
  const others = moves.filter((move) => !nested.includes(targets.get(move) ?? ""));
  const topicFiles = new TopicFiles(project, document, request.planned);
  return [
    ...nested.map((path) => ({ path, title: undefined, moves: movesTo(path), isNested: true })),
    ...topicsOf(others).flatMap((topic) => {
      const path = topicFiles.claim(topic);
      return path === undefined ? [] : [{ ...topic, path, isNested: false }];
    }),
  ];
}

/** The edits that take a file's share of the excess out of it, or as much as can move. */
export function splitFile(project: Project, document: Document, request: Request): Edit[] {
  const { need, want, units } = request.share;
  const planWith = (error: number) => {
    const excess = { need: need + error, want: want + error };
    const destinations = destinationsFor(project, document, excess, request);
    const edits = editsFor(project, document, destinations);
    const saved = leastOf([...units], (unit) => savingOf(document, edits, unit));
    return { edits, saved, error, estimate: savedBy(destinations.flatMap(({ moves }) => moves)) };
  };
  // The choice is made on estimates: pointers vary, links grow, and some characters take several bytes.
  let plan = planWith(0);
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const { saved, estimate, error } = plan;
    if (saved >= want || (saved >= need && estimate < want + error)) break;
    plan = planWith(Math.max(estimate - saved, error) + 25 * attempt ** 2 + 1);
  }
  return [...plan.edits, ...importsBeside(project, document, plan.edits)];
}
