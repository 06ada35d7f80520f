import type { Document, Range } from "@loadlint/core";
import { memoize } from "@loadlint/kit";
import { partsOf } from "./passages.ts";

const FENCE = /^\uFEFF? {0,3}```([\w-]*)[ \t]*\r?$/gm;

/**
 * The samples of Markdown that hold code blocks of their own. The first inner block ends such a sample for a
 * parser, but not for its author or an agent.
 */
const nestingSamplesOf = memoize((document: Document): Range[] => {
  const samples = partsOf(document).blocks.filter(({ language }) => /^(?:md|markdown)$/.test(language));
  const starts = new Set(samples.map(({ passage }) => passage.range[0]));
  const ranges: Range[] = [];
  let [start, depth, deepest] = [0, 0, 0];
  for (const { 0: fence, 1: language, index } of document.text.matchAll(FENCE)) {
    if (depth === 0 && !starts.has(index + fence.indexOf("`"))) continue;
    if (depth === 0) [start, deepest] = [index, 0];
    depth += language ? 1 : -1;
    deepest = Math.max(deepest, depth);
    if (depth === 0 && deepest > 1) ranges.push([start, index]);
  }
  return ranges;
});

export const isInMarkdownSample = (document: Document, offset: number): boolean =>
  nestingSamplesOf(document).some(([start, end]) => start < offset && offset < end);
