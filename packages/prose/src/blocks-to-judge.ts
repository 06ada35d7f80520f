import type { Document, RuleContext } from "@loadlint/core";
import { NOT_ENGLISH } from "./language.ts";
import { readProse } from "./reading.ts";
import type { Block } from "./types.ts";

/** The blocks for a rule to judge. A file in another language has none, and marks the check as skipped. */
export function blocksToJudge(document: Document, context: Pick<RuleContext, "skip">): readonly Block[] {
  const { blocks, english } = readProse(document);
  if (!english) context.skip(NOT_ENGLISH);
  return english ? blocks : [];
}
