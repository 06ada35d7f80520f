import { defineRule, type Role } from "@loadlint/core";
import { isSample, listOf } from "@loadlint/kit";
import type { Order } from "../../intent.ts";
import { scannedFilesIn } from "../../matches/survey.ts";
import { overlapTest } from "../../ranges.ts";
import { ALL_ROLES } from "../../roles.ts";
import { concealmentsFor } from "./concealments.ts";
import { readersOf } from "./readers.ts";

/**
 * Skills hold templates, whose comments tell a writer what to fill in. Pages do too, and are written for people,
 * so there a note for agents is kept out of sight on purpose.
 */
const isWorthReporting = (order: Order | undefined, role: Role): boolean =>
  order === "plain" ? role === "instructions" : order !== "addressed" || role !== "page";

export default defineRule({
  meta: {
    description: "Text that agents read and people cannot see.",
    group: "loading",
    fixable: true,
    foldsCopies: true,
    roles: ALL_ROLES,
    messages: {
      comment:
        "This comment gives {{agents}} an instruction that the rendered page does not show: {{content}}. Make it ordinary text, or remove it.",
      element:
        "This element hides text from the rendered page that still reaches {{agents}}: {{content}}. Make it visible, or remove it.",
      characters: "No editor shows what reaches {{agents}} here: {{content}}. Remove what you did not write.",
      direction:
        "An invisible {{content}} can make people see this line in another order than reaches {{agents}}. Remove it.",
    },
  },
  check(context) {
    const concealmentsIn = concealmentsFor(context.agents);
    const documents = context.documents.filter(
      (document) => concealmentsIn(document).length > 0 && !isSample(document.path),
    );
    const readers = readersOf(documents, context);
    const matched = new Map(
      scannedFilesIn(context.snapshots).map(({ outcome, matches }) => [outcome.realPath, matches]),
    );
    for (const document of documents) {
      const { path } = document;
      const role = context.roleOf(document);
      const isMatched = overlapTest(matched.get(path)?.map(({ at }) => at.range) ?? []);
      for (const { kind, order, range, content, fixes } of concealmentsIn(document)) {
        if (!isWorthReporting(order, role)) continue;
        const snapshots =
          readers.get(path)?.flatMap(({ snapshot, reads }) => (reads(range) ? [snapshot] : [])) ?? [];
        if ((snapshots.length === 0 && role !== "page") || isMatched(range)) continue;
        const titles = [...new Set(snapshots.map(({ title }) => title))];
        context.report({
          messageId: kind,
          at: { path, range },
          data: { content, agents: listOf(titles) || "any agent that opens this page" },
          seenBy: snapshots.map(({ agent, cwd }) => ({ agent, cwd })),
          fixes,
        });
      }
    }
  },
});
