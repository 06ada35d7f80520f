import { defineRule } from "@loadlint/core";
import { doubtfulOptions } from "../../doubtful.ts";
import { Faults, findingFor, placeOf } from "../../faults.ts";
import { isDoubtful, listingsOf, matters } from "../../listings.ts";
import { isMeantAsEntry, isReadOnOrder } from "./intent.ts";

export default defineRule({
  meta: {
    description: "A skill, command or subagent that an agent in use drops or never finds.",
    group: "loading",
    fixable: true,
    options: doubtfulOptions,
    messages: {
      unlisted: "{{agents}} never list{{s}} {{subject}}: {{reason}}. {{remedy}}",
      many: "{{agents}} never list{{s}} {{subject}}. In each case, {{reason}}. {{remedy}}",
    },
  },
  check(context) {
    const { files, snapshots } = context;
    const listings = listingsOf(snapshots);
    if (listings.length === 0) context.skip("No skills, commands or subagents were found.");
    const faults = new Faults();
    for (const listing of listings) {
      for (const entry of listing.layer.entries) {
        const { status, cause } = entry;
        if (status !== "unlisted" || !cause || cause.budget) continue;
        if (!matters(context, listing.agent, entry) || !isMeantAsEntry(context, listing, entry, cause))
          continue;
        const isInDoubt = () => isDoubtful(context, listing.agent, entry) || isReadOnOrder(context, entry);
        if (!context.options.doubtful && isInDoubt()) continue;
        faults.add(listing, { entry, cause, at: placeOf(files, entry) });
      }
    }
    for (const group of faults.groups()) {
      const finding = findingFor(files, group);
      const remedy = finding.data.remedy || "Correct or remove it.";
      const isEmpty = group.every(({ entry }) => files.open(entry.path)?.text.trim() === "");
      context.report({
        messageId: finding.data.count > 1 ? "many" : "unlisted",
        ...finding,
        data: {
          ...finding.data,
          remedy,
          ...(isEmpty && { reason: "the file is empty", remedy: "Write it, or remove it." }),
        },
      });
    }
  },
});
