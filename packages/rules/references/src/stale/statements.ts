import type { Document, Range } from "@loadlint/core";
import { lineAt, memoize } from "@loadlint/kit";
import { isExcusedAbroad } from "../excuses/languages.ts";
import { anyOf, isElsewhere, isExample, OTHER_REPOSITORY } from "../excuses/phrases.ts";
import { isRecordOrPlan } from "../excuses/sections.ts";
import { countWhile } from "../lists.ts";
import { type CodeBlock, partsOf, type Passage, type Snippet } from "../reading/passages.ts";
import { closingWords, isInEnglish, type Sentence, sentenceAround } from "../reading/sentence.ts";

/** Where a document says something, with the words on each side. */
export interface Statement extends Sentence {
  passage: Passage;
  block: CodeBlock | undefined;
  /** What leads up to it, nearest first: the parent item, table header or introduction, and the headings. */
  leads: string[];
}

/** A name, and the statement that it stands in. */
export interface Named extends Snippet {
  statement: Statement;
}

const REACH = 200;
const MOST_LEADS = 6;

const layoutOf = memoize((document: Document) => {
  const { passages, blocks } = partsOf(document);
  const byPassage = new Map(blocks.map((block) => [block.passage, block]));
  const all = [...new Set([...passages, ...byPassage.keys()])];
  return { byPassage, inOrder: all.sort((a, b) => a.range[0] - b.range[0]) };
});

/** No real file has more mentions of one kind. The limit keeps the work on a generated one bounded. */
export const MOST_MENTIONS = 1000;

/** The first matches of a global pattern. */
export function matchesIn(text: string, pattern: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  for (const match of text.matchAll(pattern)) if (matches.push(match) === MOST_MENTIONS) break;
  return matches;
}

/** What stands on the same line, before and after a range. */
export function lineAround(text: string, [start, end]: Range): Sentence {
  const before = text.slice(Math.max(0, start - REACH), start);
  const after = text.slice(end, end + REACH);
  return {
    before: before.slice(lineAt(before, before.length)[0]),
    after: after.slice(0, lineAt(after, 0)[1]),
  };
}

function leadsOf(document: Document, passage: Passage): string[] {
  const leads: string[] = [];
  for (let lead = passage.parent; lead && leads.length < MOST_LEADS; lead = lead.parent) {
    // The title of a file says nothing about one part of it.
    if (lead.node.type === "heading" && lead.node.depth === 1 && lead.range[0] <= 1) break;
    const [start, end] = lead.range;
    const isLabel = lead.kind === "heading" || lead.kind === "row";
    leads.push(
      isLabel ? document.text.slice(start, Math.min(end, start + REACH)) : closingWords(document, lead),
    );
  }
  return leads;
}

/** `undefined` in front matter and in HTML, comments included. Its words are worked out on first use. */
export function statementAt(document: Document, range: Range): Statement | undefined {
  const { byPassage, inOrder } = layoutOf(document);
  const passage = inOrder[countWhile(inOrder, (each) => each.range[0] <= range[0]) - 1];
  const block = passage && byPassage.get(passage);
  if (!passage || range[0] >= passage.range[1] || (passage.kind === "code" && !block)) return undefined;
  const sentence = block ? lineAround(document.text, range) : sentenceAround(document, range, passage);
  let leads: string[] | undefined;
  return {
    passage,
    block,
    get before() {
      return sentence.before;
    },
    get after() {
      return sentence.after;
    },
    get leads() {
      return (leads ??= leadsOf(document, passage));
    },
  };
}

const OTHER_TIME = anyOf(
  String.raw`\b(?:was|were|had|used to|previous(?:ly)?|former(?:ly)?|original(?:ly)?|old|older|legacy|deprecated|obsolete|no longer)\b`,
  String.raw`\b(?:removed|renamed|replaced|dropped|retired|bumped|raised|lowered|changed|(?:up|down)grad\w+|migrat(?:ed|ing)|migrat\w+ (?:to|from))\b`,
  String.raw`\b(?:will be|would|planned|plans? to|proposed|future|upcoming|not yet|eventually)\b`,
  "~~",
);

const LEADS_AWAY = anyOf(
  String.raw`\b(?:lessons|learnings|20\d\d-\d\d-\d\d|planned|not yet|legacy|deprecated|removed|upgrad\w+|migrat\w+ (?:to|from|guide|plan))\b`,
  String.raw`^\W*(?:examples?|samples?|templates?|bad|wrong|before)\b|(?<![.\w])(?:examples?|e\.g\.|like this|template)\W*$`,
  OTHER_REPOSITORY.source,
);

/** Past this length, a sentence in another language may say anything about a name. */
const LONGEST_LABEL = 120;

/** Whether a statement is about the past, a plan, an example or another project, and so claims nothing here. */
export function isAside(document: Document, statement: Statement): boolean {
  const { before, after, passage, block, leads } = statement;
  const words = `${before} ${after}`;
  if (
    !block &&
    !isInEnglish(document, passage) &&
    ((before !== "" && words.length > LONGEST_LABEL) || isExcusedAbroad(statement))
  )
    return true;
  return (
    OTHER_TIME.test(words) ||
    isElsewhere(statement) ||
    isExample(document.text, statement, passage) ||
    isRecordOrPlan(document, passage) ||
    leads.some((lead) => LEADS_AWAY.test(lead))
  );
}

const STACK = anyOf(
  String.raw`stack\b|technolog|tecnolog|dependenc|libraries|frameworks?\b|versions?\b|prerequisites|requirements|built with`,
  String.raw`package\.json|pyproject\.toml|Cargo\.toml|go\.mod|技术栈|技術|依赖|스택|стек`,
);

/** Whether its label, or what leads up to it, announces what the project is built with. */
export const isInStack = ({ before, leads }: Statement): boolean =>
  [/^[^:：]{0,40}[:：]/.exec(before)?.[0] ?? "", ...leads.slice(0, 2)].some((lead) => STACK.test(lead));
