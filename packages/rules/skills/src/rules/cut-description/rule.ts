import { type Cause, defineRule, type Layer, type Range } from "@loadlint/core";
import { addTo, quote } from "@loadlint/kit";
import { doubtfulOptions } from "../../doubtful.ts";
import { Faults, findingFor } from "../../faults.ts";
import { isDoubtful, listingsOf, matters } from "../../listings.ts";
import { isNotTheirOwn } from "../../origin.ts";
import { losesTrigger } from "./trigger.ts";

interface Cut {
  cause: Cause;
  range: Range;
}

/** By real path, each stretch that one cause takes from a description. A limit takes all that follows, and a shared budget is another rule's. */
function cutsIn({ pieces }: Layer): Map<string, Cut[]> {
  const cuts = new Map<string, Cut[]>();
  for (const piece of pieces) {
    if (piece.fate !== "dropped" || piece.cause.budget?.code === "listing") continue;
    const { cause, source } = piece;
    const known = cuts.get(source.path)?.find((cut) => cut.cause === cause || cut.cause.budget);
    if (known)
      known.range = [Math.min(known.range[0], source.range[0]), Math.max(known.range[1], source.range[1])];
    else addTo(cuts, source.path, { cause, range: source.range });
  }
  return cuts;
}

/** What comes before an offset in the value of the last description that starts before it. */
function keptBefore(text: string, offset: number): string {
  const key = text.lastIndexOf("\ndescription:", offset);
  return text
    .slice(key + 1, offset)
    .replace(/^description:\W*/, "")
    .replace(/\s+/g, " ");
}

export default defineRule({
  meta: {
    description: "A description that YAML misreads, or that is cut before it says when to use its skill.",
    group: "loading",
    fixable: true,
    options: doubtfulOptions,
    messages: {
      misread: "{{agents}} lose{{s}} {{words}} from the description of {{subject}}: {{reason}}. {{remedy}}",
      long: "{{agents}} cut{{s}} the description of {{subject}} at {{limit}} characters, and lose{{s}} when to use it: {{words}}. Say that first.",
      manyMisread:
        "{{agents}} lose{{s}} words from the descriptions of {{subject}}. In each case, {{reason}}. {{remedy}}",
      manyLong:
        "{{agents}} cut{{s}} the descriptions of {{subject}} at {{limit}} characters, and lose{{s}} when to use them, such as {{words}}. Say that first.",
    },
  },
  check(context) {
    const { files, snapshots } = context;
    const textOf = (path: string) => files.open(path)?.text ?? "";
    const listings = listingsOf(snapshots);
    if (listings.length === 0) context.skip("No skills, commands or subagents were found.");
    const faults = new Faults();
    for (const listing of listings) {
      const cuts = cutsIn(listing.layer);
      for (const entry of listing.layer.entries) {
        if (entry.status !== "cut" || !matters(context, listing.agent, entry)) continue;
        const isInDoubt = () => isDoubtful(context, listing.agent, entry) || isNotTheirOwn(files, entry);
        if (!context.options.doubtful && isInDoubt()) continue;
        const path = files.realPath(entry.path);
        for (const { cause, range } of cuts.get(path) ?? []) {
          const text = textOf(path);
          if (cause.budget && !losesTrigger(keptBefore(text, range[0]), text.slice(...range))) continue;
          if (!/\p{L}/u.test(text.slice(...range))) continue;
          faults.add(listing, { entry, cause, at: { path, range }, lost: [range] });
        }
      }
    }
    for (const group of faults.groups()) {
      const finding = findingFor(files, group);
      const limit = group[0]?.cause.budget?.limit;
      const isAllLost = finding.data.cause === "late-front-matter";
      const words = isAllLost ? "every word" : quote(textOf(finding.at.path).slice(...finding.at.range), 100);
      const [one, many] = limit ? (["long", "manyLong"] as const) : (["misread", "manyMisread"] as const);
      const data = { ...finding.data, words, ...(limit && { limit }) };
      context.report({ messageId: data.count > 1 ? many : one, ...finding, data });
    }
  },
});
