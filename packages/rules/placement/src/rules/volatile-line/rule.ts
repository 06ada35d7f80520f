import { defineRule, type Document, type Range } from "@loadlint/core";
import { NOT_ENGLISH, readProse } from "@loadlint/prose";
import { quote } from "@loadlint/kit";
import * as z from "zod/mini";
import { moveStamp } from "./move-stamp.ts";
import { isInCode, leadInOf, lowerCaseOf, openingLines, withoutMarkup } from "./opening.ts";
import { isKeptInStep, isMetadata, isRecord, isWrittenByScript, opensPrompt } from "./upkeep.ts";
import { mayBeVolatile, volatilityOf } from "./volatility.ts";

const ADVICE = "and each edit this near the top voids the agent's cached prompt from here on.";

const LONGEST_FOOTER = 300;

/** Whether a line is in the footer: a short last block of a file with other content, or a stamp followed only by stamps. */
function isInFooter(document: Document, line: Range): boolean {
  if (document.text.trimEnd().length - line[1] > LONGEST_FOOTER) return false;
  const blocks = document.tree.children;
  const rangeAt = (index: number): Range => document.span(blocks[index]!).range;
  const isStamp = (index: number): boolean =>
    volatilityOf(withoutMarkup(lowerCaseOf(document.text, rangeAt(index)))) === "stamp";
  let first = blocks.length - 1;
  while (first > 0 && isStamp(first) && isStamp(first - 1)) first--;
  const hasContent = blocks.slice(0, first).some(({ type }) => type !== "heading");
  return hasContent && rangeAt(first)[0] <= line[1];
}

export const volatileLine = defineRule({
  meta: {
    description: "A line near the top of a file that must be edited as time passes.",
    group: "content",
    fixable: true,
    foldsCopies: true,
    options: z.strictObject({
      metadata: z
        ._default(z.boolean(), true)
        .check(
          z.describe(
            "Also report what is kept as a record: a header's fields, a table's rows, a heading, a dated statement.",
          ),
        ),
    }),
    messages: {
      stamp: `{{line}} is a stamp that keeps changing, ${ADVICE} Move it to the end or delete it.`,
      version: `{{line}} changes with every release, ${ADVICE} Point to where the version is kept.`,
      count: `{{line}} is a running count, ${ADVICE} Move it to the end or delete it.`,
      status: `{{line}} will soon be out of date, ${ADVICE} Move it to the end or delete it.`,
    },
  },
  visit(context) {
    if (!opensPrompt(context)) return {};
    const { document } = context;
    const { text, path } = document;
    // A stamp is often left in English, so the lines are read even then.
    if (!readProse(document).english) context.skip(NOT_ENGLISH);
    const lines = openingLines(text);
    for (const [index, range] of lines.entries()) {
      const lowerCase = lowerCaseOf(text, range);
      if (!mayBeVolatile(lowerCase)) continue;
      const words = withoutMarkup(lowerCase);
      const kind = volatilityOf(words, () => leadInOf(text, lines, index), lowerCase.startsWith("# "));
      if (!kind || isInCode(document, range)) continue;
      const fixes = kind === "stamp" ? moveStamp(document, range) : [];
      // A stamp that cannot be moved by itself is one field of a header.
      const isField = kind === "version" || (kind === "stamp" ? fixes.length === 0 : isRecord(lowerCase));
      if (!context.options.metadata && (isField || isMetadata(text, range, words))) continue;
      if (kind === "stamp" && (isInFooter(document, range) || isWrittenByScript(words))) continue;
      if (kind === "version" && isKeptInStep(words, context.files)) continue;
      context.report({
        messageId: kind,
        at: { path, range },
        data: { line: quote(text.slice(...range)) },
        fixes,
        // A baseline should still accept the line once its date or count has moved on.
        identity: words.replace(/\d+/g, "0"),
      });
    }
    return {};
  },
});
