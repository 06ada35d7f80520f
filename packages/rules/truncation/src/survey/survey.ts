import type { Agents, Budget, Delivery, Files, ProjectContext, Range, Snapshot, View } from "@loadlint/core";
import { addTo, folderOf, isInRepository, isSample, memoize } from "@loadlint/kit";

/** Above this share of a limit, text is near the cap. A split aims to get under it. */
export const COMFORTABLE_SHARE = 0.9;

/** A budget, with where it applies. */
export interface Usage {
  snapshot: Snapshot;
  delivery: Delivery;
  budget: Budget;
}

/** What one delivery loses of one file. */
export interface Cut extends Usage {
  ranges: Range[];
}

/** The budgets and losses of all snapshots, by real path. */
export interface Survey {
  agents: Agents;
  /** Those in whose folder someone would start. */
  snapshots: Snapshot[];
  cuts: Map<string, Cut[]>;
  /** The budgets that are near or over their limit, under each file that shares them. */
  tight: Map<string, Usage[]>;
}

export const startsAtRoot = ({ snapshot }: Usage): boolean => snapshot.cwd === ".";

export const isShared = ({ budget }: Usage): boolean => budget.paths.length > 1;

export const isOver = ({ budget }: Usage): boolean => budget.used > budget.limit;

export const viewsOf = (usages: readonly Usage[]): View[] =>
  [...new Set(usages.map(({ snapshot }) => snapshot))].map(({ agent, cwd }) => ({ agent, cwd }));

export const DOCUMENTATION =
  /(?:^|\/)(?:docs?|documentation|website|site|content|pages|guides?|manual|wiki|book)(?:\/|$)/i;

/** Any folder with a context file is tried as a start folder, but nobody starts beside a manual page. */
function isPlausibleStart({ cwd, files }: Snapshot, agents: Agents): boolean {
  if (!DOCUMENTATION.test(cwd)) return true;
  const own = files.filter(({ path, when }) => when === "startup" && folderOf(path) === cwd);
  return own.some(({ path }) => !agents.isManualPage(path));
}

/** Whether a folder is handed to others, and not worked in: a sample, a skill or a product's assets. */
export const isShipped = (files: Files, folder: string): boolean =>
  isSample(`${folder}/`) ||
  /(?:^|\/)assets(?:\/|$)/.test(folder) ||
  files
    .ancestors(folder)
    .some((above) => above !== "." && isInRepository(above) && files.stat(`${above}/SKILL.md`) === "file");

/** Such a nested file arrives when the agent reads there, but was not written for it. */
const isOfSample = (files: Files, { attachedBy, budgets }: Delivery): boolean =>
  attachedBy === "folder" &&
  budgets.every(({ paths }) => paths.every((path) => isShipped(files, folderOf(path))));

const isTight = ({ used, limit }: Budget): boolean => used > limit * COMFORTABLE_SHARE;

const surveys = new WeakMap<readonly Snapshot[], Survey>();

/** The one pass over the snapshots that all rules share. */
export function surveyOf({
  snapshots: all,
  agents,
  files,
}: Pick<ProjectContext, "snapshots" | "agents" | "files">): Survey {
  const known = surveys.get(all);
  if (known) return known;
  const snapshots = all.filter(
    (snapshot) => !isShipped(files, snapshot.cwd) && isPlausibleStart(snapshot, agents),
  );
  const survey: Survey = { agents, snapshots, cuts: new Map(), tight: new Map() };
  surveys.set(all, survey);
  for (const snapshot of snapshots) {
    for (const delivery of snapshot.deliveries) {
      if (!delivery.budgets.some(isTight) || isOfSample(files, delivery)) continue;
      for (const budget of delivery.budgets.filter(isTight)) {
        for (const path of new Set(budget.paths)) addTo(survey.tight, path, { snapshot, delivery, budget });
      }
      if (!delivery.budgets.some(({ used, limit }) => used > limit)) continue;
      for (const [path, cut] of cutsIn(snapshot, delivery)) addTo(survey.cuts, path, cut);
    }
  }
  return survey;
}

function cutsIn(snapshot: Snapshot, delivery: Delivery): Map<string, Cut> {
  const cuts = new Map<string, Cut>();
  for (const piece of delivery.pieces) {
    if (piece.fate !== "dropped" || !piece.cause.budget) continue;
    const { budget } = piece.cause;
    const { path, range } = piece.source;
    if (range[0] === range[1]) continue;
    const cut = cuts.get(path) ?? { snapshot, delivery, budget, ranges: [] };
    // A file cut alone and then again with others is explained by its own size.
    if (budget.paths.length < cut.budget.paths.length) cut.budget = budget;
    cut.ranges.push(range);
    cuts.set(path, cut);
  }
  return cuts;
}

/** The cuts that an agent started at the root makes in a file. */
export const rootCutsOf = (survey: Survey, path: string): Cut[] =>
  survey.cuts.get(path)?.filter(startsAtRoot) ?? [];

/** How much text each file puts forward in a delivery, whether or not it then fits. */
const sharesOf = memoize((delivery: Delivery): Map<string, number> => {
  const shares = new Map<string, number>();
  for (const piece of delivery.pieces) {
    if (piece.fate !== "kept" && piece.fate !== "dropped") continue;
    const { path, range } = piece.source;
    shares.set(path, (shares.get(path) ?? 0) + range[1] - range[0]);
  }
  return shares;
});

/** The file that takes the most of a budget. */
export function largestFile({ delivery, budget }: Usage): string | undefined {
  const shares = sharesOf(delivery);
  const isLarger = (path: string, other: string) => (shares.get(path) ?? 0) > (shares.get(other) ?? 0);
  return (
    budget.paths.reduce(
      (largest, path) => (isLarger(path, largest) ? path : largest),
      budget.paths[0] ?? "",
    ) || undefined
  );
}

/** One usage for each agent: the one that scores highest. */
export function worstByAgent<Item extends Usage>(
  usages: readonly Item[],
  score: (usage: Item) => number,
): Item[] {
  const worst = new Map<string, { usage: Item; value: number }>();
  for (const usage of usages) {
    const value = score(usage);
    const known = worst.get(usage.snapshot.agent);
    if (!known || value > known.value) worst.set(usage.snapshot.agent, { usage, value });
  }
  return [...worst.values()].map(({ usage }) => usage);
}
