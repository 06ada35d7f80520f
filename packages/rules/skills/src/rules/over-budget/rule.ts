import { defineRule, type LayerEntry, type Span } from "@loadlint/core";
import { addTo, countOf, isInRepository, listOf, sizeOf } from "@loadlint/kit";
import { doubtfulOptions } from "../../doubtful.ts";
import { placeOf } from "../../faults.ts";
import { type Listing, listingsOf, matters } from "../../listings.ts";

const MARGIN = 1.05;

/** The entries that a listing's budget takes something from, each with the first words that it loses. */
function losersIn(
  { layer }: Listing,
  realPath: (path: string) => string,
): { entry: LayerEntry; at?: Span }[] {
  const firstLost = new Map<string, Span>();
  for (const piece of layer.pieces.toReversed()) {
    if (piece.fate === "dropped" && piece.cause.budget?.code === "listing")
      firstLost.set(piece.source.path, piece.source);
  }
  return layer.entries.flatMap((entry) => {
    const at = entry.status === "hidden" ? undefined : firstLost.get(realPath(entry.path));
    return at || entry.cause?.budget?.code === "listing" ? [{ entry, at }] : [];
  });
}

function lossOf(entries: readonly LayerEntry[], before: string, noun: string): string[] {
  if (entries.length === 0) return [];
  const [verb, their] = entries.length > 1 ? ["lose", "their"] : ["loses", "its"];
  return [
    `${countOf(entries.length, "entry", "entries")} ${verb} ${before}${their} ${noun} (${listOf(entries.map(({ name }) => name))})`,
  ];
}

export default defineRule({
  meta: {
    description: "A listing of skills past its budget, so that some lose their description or their place.",
    group: "loading",
    options: doubtfulOptions,
    messages: {
      over: "{{agent}}'s listing of skills{{where}} needs {{size}}, and its budget is {{limit}} ({{origin}}): {{losses}}. {{remedy}}",
    },
  },
  check(context) {
    const { files, snapshots } = context;
    const listings = listingsOf(snapshots);
    if (listings.length === 0) context.skip("No skills, commands or subagents were found.");
    const overByAgent = new Map<string, Listing[]>();
    for (const listing of listings) {
      const isOver = listing.layer.entries.some(({ cause }) => cause?.budget?.code === "listing");
      if (isOver || listing.layer.budgets.some(({ used, limit }) => used > limit))
        addTo(overByAgent, listing.agent, listing);
    }

    // Start folders that add a few skills to the root's have the root's problem.
    for (const [agent, over] of overByAgent) {
      const [listing] = over as [Listing];
      const [budget] = listing.layer.budgets;
      const losers = losersIn(listing, (path) => files.realPath(path));
      const relevant = losers.filter(({ entry }) => matters(context, agent, entry));
      const first = relevant.find(({ entry }) => isInRepository(entry.path)) ?? relevant[0];
      if (!first || !budget) continue;
      // The agent's own skills share the budget, and they change with each release.
      if (!context.options.doubtful && budget.used > budget.limit && budget.used < budget.limit * MARGIN)
        continue;
      const entries = losers.map(({ entry }) => entry);
      const dropped = entries.filter(({ status }) => status === "unlisted");
      const cut = entries.filter(({ status }) => status !== "unlisted");
      const cwd = listing.views[0]?.cwd ?? ".";
      context.report({
        messageId: "over",
        at: first.at ?? placeOf(files, first.entry),
        data: {
          agent: listing.title,
          where: listing.views.some((view) => view.cwd === ".") ? "" : `, started in ${cwd}/,`,
          size: sizeOf(budget.used, budget.unit),
          used: budget.used,
          limit: budget.limit,
          origin: budget.origin,
          count: losers.length,
          losses: [...lossOf(dropped, "", "place"), ...lossOf(cut, "all or part of ", "description")].join(
            ", and ",
          ),
          remedy: `Shorten descriptions, or remove skills. ${budget.remedy ?? ""}`.trim(),
        },
        related: losers.flatMap(({ entry, at }) =>
          at && entry !== first.entry ? { ...at, message: `The ${entry.kind} ${entry.name}` } : [],
        ),
        seenBy: over.flatMap(({ views }) => views),
        identity: agent,
        magnitude: losers.length,
      });
    }
  },
});
