import type { Layer, LayerEntry, ProjectContext, Snapshot, View } from "@loadlint/core";
import { addTo, isInRepository, isSample, isUseInDoubt, memoize } from "@loadlint/kit";

/** One listing of one agent, with every start folder that gets it. */
export interface Listing {
  agent: string;
  title: string;
  layer: Layer;
  views: View[];
}

/** Start folders share their lists of entries, so each is looked at once. Those of the root come first. */
export const listingsOf = memoize((snapshots: readonly Snapshot[]): Listing[] => {
  const listings = new Map<Layer["entries"], Listing>();
  for (const { agent, title, cwd, layers } of snapshots) {
    for (const layer of layers) {
      if (layer.role !== "skills" && layer.role !== "subagents") continue;
      const listing = listings.get(layer.entries) ?? { agent, title, layer, views: [] };
      listings.set(layer.entries, listing);
      listing.views.push({ agent, cwd });
    }
  }
  const rank = ({ views }: Listing) => Number(!views.some(({ cwd }) => cwd === "."));
  return [...listings.values()].sort((a, b) => rank(a) - rank(b));
});

type Context = Pick<ProjectContext, "files" | "agents" | "snapshots">;

/** By real path, the entries as which agents list each file. */
export const listedEntries = memoize(({ files, snapshots }: Context) => {
  const entries = new Map<string, (LayerEntry & { agent: string })[]>();
  for (const { agent, layer } of listingsOf(snapshots)) {
    for (const entry of layer.entries)
      if (entry.status !== "unlisted") addTo(entries, files.realPath(entry.path), { ...entry, agent });
  }
  return entries;
});

/** Whether little shows that this agent is used, and another lists the file whole. */
export const isDoubtful = (context: Context, agent: string, { path }: LayerEntry): boolean =>
  isUseInDoubt(context, agent) &&
  (listedEntries(context).get(context.files.realPath(path)) ?? []).some(
    (other) => other.status === "listed" && context.agents.get(other.agent)?.use === "in-use",
  );

/** The part of a path before the hidden folder that holds the skills. A skill may itself be named `templates`. */
const projectOf = (path: string): string => /^(.*?\/|)\.[^/]+\//.exec(path)?.[1] ?? "";

/** Whether anyone expects this agent to list the entry. A file in the user's home shows that the agent is used. */
export function matters(
  { agents }: Pick<ProjectContext, "agents">,
  agent: string,
  { path }: LayerEntry,
): boolean {
  return !isInRepository(path) || (agents.get(agent)?.use === "in-use" && !isSample(projectOf(path)));
}
