import { defineRule, type Finding } from "@loadlint/core";
import { folderOf, joinPaths, nameOf } from "@loadlint/kit";
import { linksOf } from "../../reading/links.ts";
import { ALL_ROLES, needsCertainty } from "../../reading/roles.ts";
import { asParts, mergeByFolder, mergeRepeats } from "../../repeats.ts";
import { homesOf } from "../../repository/homes.ts";
import { nearbyFolders } from "../../repository/nearby.ts";
import { upwardFrom } from "../../repository/paths.ts";
import { repositoryOf } from "../../repository/repository.ts";
import { describesRepository, isInToolFolder } from "../../repository/shipped.ts";
import { staleDrawnPaths } from "./drawn-paths.ts";
import { mayNameLostFile } from "./grounds.ts";
import { staleNamedPaths } from "./named-paths.ts";
import { nearMisses } from "./near-misses.ts";
import type { Scope } from "./scope.ts";
import { messages, type StalePath } from "./verdict.ts";

type PathFinding = Finding<keyof typeof messages>;

const OUTDATED_FROM = 3;
const MOST_NAMED = 5;

export default defineRule({
  meta: {
    description: "A repository path that does not exist, or exists in another letter case.",
    group: "content",
    messages,
    fixable: true,
    roles: ALL_ROLES,
    foldsCopies: true,
  },
  visit(context) {
    const { document, role, agents } = context;
    const homes = homesOf(context);
    const [home] = homes;
    if (home === undefined || !/\w[./]|`/.test(document.text) || !describesRepository(context)) return {};
    const repository = repositoryOf(context.files);
    const scope: Scope = {
      document,
      repository,
      agents,
      role,
      teachesByExample: role !== "instructions" || isInToolFolder(context),
      isRoot: role === "instructions" && !document.path.includes("/"),
      hasImports: needsCertainty(role) || context.readBy.some((id) => agents.get(id)?.expandsImports),
      bases: [...new Set(homes.flatMap(upwardFrom))],
      near: nearbyFolders(repository, document.text, home),
    };
    if (scope.teachesByExample && !mayNameLostFile(scope)) return {};
    const drawings = scope.teachesByExample ? [] : staleDrawnPaths(scope);
    const near = scope.teachesByExample ? [] : nearMisses(scope);
    const stale = distinct(scope, [...staleNamedPaths(scope), ...drawings.flat(), ...near]);
    for (const finding of mergeDrawings(mergeByFolder(mergeRepeats(document, stale), stale), drawings))
      context.report(finding);
    return {};
  },
});

/** Leaves out what a broken link or a missing folder already accounts for. */
function distinct({ document }: Scope, stale: StalePath[]): StalePath[] {
  if (stale.length === 0) return stale;
  const linked = new Set(
    linksOf(document).map(({ path }) =>
      joinPaths(path.startsWith("/") ? "." : folderOf(document.path), path),
    ),
  );
  const causes = new Set(stale.map(({ cause }) => cause));
  const places = new Set<number>();
  return stale.filter(({ cause, at }) => {
    // A line of a drawing can also read as a command.
    if (places.has(at.start)) return false;
    places.add(at.start);
    return !linked.has(cause) && !upwardFrom(folderOf(cause)).some((folder) => causes.has(folder));
  });
}

/** A drawing that is wrong in several places is out of date as a whole, which is one problem. */
function mergeDrawings(findings: PathFinding[], drawings: StalePath[][]): PathFinding[] {
  const byStart = new Map(findings.map((finding) => [finding.at.range[0], finding]));
  for (const drawing of drawings) {
    const dead = drawing
      .flatMap(({ at }) => byStart.get(at.start) ?? [])
      .filter(({ messageId }) => messageId !== "wrongCase");
    const [first, ...rest] = dead;
    if (!first || dead.length < OUTDATED_FROM) continue;
    const names = dead.slice(0, MOST_NAMED).map(({ data }) => nameOf(String(data?.path)));
    for (const { at } of rest) byStart.delete(at.range[0]);
    byStart.set(first.at.range[0], {
      ...first,
      messageId: "staleDrawing",
      data: {
        ...first.data,
        count: dead.length,
        names: names.join(", ") + (dead.length > MOST_NAMED ? ", …" : ""),
      },
      ...asParts(rest),
    });
  }
  return [...byStart.values()];
}
