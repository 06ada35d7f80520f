import { defineRule, type Snapshot, type Span } from "loadlint";
import * as z from "zod/mini";
import { findSection } from "./sections.js";

const overlap = (a: Span, b: Span) => a.path === b.path && a.range[0] < b.range[1] && b.range[0] < a.range[1];

/** Why an agent does not start with the whole of a section, or `undefined` if it does. */
function whyLost({ deliveries }: Snapshot, section: Span): string | undefined {
  const pieces = deliveries
    .filter(({ when }) => when === "startup")
    .flatMap((delivery) => delivery.pieces)
    .filter((piece) => piece.fate !== "added" && overlap(piece.source, section));
  for (const piece of pieces) {
    if (piece.fate === "dropped" || piece.fate === "blocked") return piece.cause.message;
  }
  return pieces.some(({ fate }) => fate === "kept") ? undefined : `it does not load ${section.path}`;
}

/** A project rule: it runs once, and reads what each agent receives in each start folder. */
export const lostSection = defineRule({
  meta: {
    description: "A required section that does not reach every agent whole.",
    group: "loading",
    options: z.object({ heading: z._default(z.string(), "Security") }),
    messages: {
      absent: 'No agent starts with a "{{heading}}" section. Add one near the top of AGENTS.md.',
      lost: '{{agent}} does not get the whole "{{heading}}" section: {{why}}. Run loadlint explain to see what it gets.',
    },
  },
  check({ snapshots, document, options: { heading }, report }) {
    // Not `documents`, which holds only the files that the user asked about.
    const paths = snapshots
      .filter(({ cwd }) => cwd === ".")
      .flatMap(({ files }) => files.filter(({ when }) => when === "startup").map(({ realPath }) => realPath));
    const copies = [...new Set(paths)]
      .flatMap((path) => document(path) ?? [])
      .flatMap((file) => findSection(file, heading) ?? []);
    const [first] = copies;
    if (!first) return report({ messageId: "absent", at: { path: ".", range: [0, 0] }, data: { heading } });

    for (const snapshot of snapshots) {
      const why = whyLost(snapshot, first);
      if (!why || copies.some((copy) => !whyLost(snapshot, copy))) continue;
      const { agent, cwd, title } = snapshot;
      // Equal findings merge, so one cause is one problem however many start folders show it.
      report({
        messageId: "lost",
        at: first.heading,
        data: { agent: title, heading, why },
        seenBy: [{ agent, cwd }],
        identity: agent,
      });
    }
  },
});
