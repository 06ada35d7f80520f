import type { Data, Document, Range, Span } from "@loadlint/core";
import {
  formatNumber,
  headingLines,
  lineAt,
  listOf,
  memoize,
  quote,
  sizeOf,
  textStart,
  type HeadingLine,
} from "@loadlint/rule-kit";
import { isShared, startsAtRoot, worstByAgent, type Cut, type Usage } from "./survey.ts";

const MOST_SECTIONS = 6;
const MOST_PATHS = 3;

const headingsOf = memoize((document: Document) => headingLines(document.text));

/** Sorts and joins ranges, also across the carriage returns that an agent strips between them. */
function mergeRanges(text: string, ranges: readonly Range[]): Range[] {
  const merged: Range[] = [];
  for (const [start, end] of ranges.toSorted((a, b) => a[0] - b[0])) {
    const last = merged.at(-1);
    if (last && /^\r*$/.test(text.slice(last[1], start))) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  return merged;
}

/** From an offset to the end of its line; at least one character, where there is one. */
function restOfLine({ path, text }: Document, start: number): Span {
  return { path, range: [start, Math.max(lineAt(text, start)[1], Math.min(start + 1, text.length))] };
}

/** Where a problem about a whole file goes. */
export const firstLineOf = (document: Document): Span => restOfLine(document, textStart(document.text));

/** The lost headings, or only the outermost ones where there are many. */
function lostSections(document: Document, lost: readonly Range[]): string {
  const all = headingsOf(document).filter(({ range }) =>
    lost.some(([start, end]) => range[0] < end && range[1] > start),
  );
  const outermost: HeadingLine[] = [];
  for (const heading of all) {
    if (heading.depth <= (outermost.at(-1)?.depth ?? Infinity)) outermost.push(heading);
  }
  const shown = all.length > MOST_SECTIONS && outermost.length > 1 ? outermost : all;
  return listOf(
    shown.map(({ title }) => quote(title, 50)),
    MOST_SECTIONS,
  );
}

/** What fills a budget, as the subject of a sentence with its verb: "the file is". */
export function subjectOf(usage: Usage, path: string): string {
  if (!isShared(usage)) return "the file is";
  const others = [...new Set(usage.budget.paths)].filter((other) => other !== path);
  return others.length > 0 ? `with ${listOf(others, MOST_PATHS)} it is` : "loaded more than once, it is";
}

function startFolders(cut: Cut, cuts: readonly Cut[]): string {
  if (startsAtRoot(cut)) return "";
  const { agent, cwd } = cut.snapshot;
  const folders = new Set(cuts.filter((c) => c.snapshot.agent === agent).map((c) => c.snapshot.cwd));
  folders.delete(cwd);
  const others = folders.size > 0 ? ` (it also cuts the file in ${listOf([...folders], MOST_PATHS)})` : "";
  return ` started in ${cwd}${others}`;
}

function describeCut(document: Document, cut: Cut, cuts: readonly Cut[]) {
  const { limit, used, unit, remedy } = cut.budget;
  const lost = mergeRanges(document.text, cut.ranges);
  const start = lost[0]?.[0] ?? 0;
  const end = lost.at(-1)?.[1] ?? 1;
  const [firstLine, lastLine] = [document.position(start).line, document.position(end - 1).line];
  const sections = lostSections(document, lost);
  const within = headingsOf(document).findLast(({ range }) => range[0] <= start);

  const lines = firstLine === lastLine ? `text on line ${firstLine}` : `lines ${firstLine}-${lastLine}`;
  const where = sections ? `, including ${sections}` : within ? `, under ${quote(within.title, 50)}` : "";
  const figures = `${sizeOf(used - limit, unit)} over the cap of ${formatNumber(limit)}`;
  const loss = `${cut.snapshot.title}${startFolders(cut, cuts)} drops ${lines}${where}`;
  const { agent } = cut.snapshot;
  return {
    start,
    sentence: `${loss}: ${subjectOf(cut, document.path)} ${figures}.`,
    remedy,
    data: { agent, limit, used, over: used - limit, unit, firstLine, lastLine, sections },
  };
}

/** The parts of a finding that tell of a file's cuts. The figures in `data` are of the agent that cuts first. */
interface Losses {
  at: Span;
  lost: Range[];
  /** One sentence for each agent. */
  sentences: string[];
  /** The settings under which the text would fit, each after a space. */
  remedies: string;
  data: Data;
}

export function describeLosses(document: Document, cuts: readonly Cut[]): Losses {
  const lostLength = ({ ranges }: Cut) => ranges.reduce((sum, [start, end]) => sum + end - start, 0);
  const agents = worstByAgent(cuts, lostLength)
    .map((cut) => describeCut(document, cut, cuts))
    .sort((a, b) => a.start - b.start);
  const lost = mergeRanges(
    document.text,
    cuts.flatMap(({ ranges }) => ranges),
  );
  return {
    at: lost[0] ? restOfLine(document, lost[0][0]) : firstLineOf(document),
    lost,
    sentences: agents.map(({ sentence }) => sentence),
    remedies: agents.map(({ remedy }) => (remedy ? ` ${remedy}` : "")).join(""),
    data: agents[0]?.data ?? {},
  };
}

/** The size that a baseline holds a problem to. */
export const largestUse = (usages: readonly Usage[]): number =>
  usages.reduce((most, { budget }) => Math.max(most, budget.used), 0);
