import type { Document } from "@loadlint/core";
import { longPattern, type Pattern } from "@loadlint/kit";
import type { Passage } from "../reading/passages.ts";
import { closingWords, type Sentence } from "../reading/sentence.ts";

export const anyOf = (...patterns: string[]): Pattern => longPattern(patterns.join("|"), "i");

const NEXT_WORD = String.raw`(?:[ ,/]+(?!(?:from|after|before|by|via|using|see|per|when)\b)[^\s,/;:—→|()]+)`;

/**
 * Up to `count` more words and then the name, with no break in the clause and no turn to a source. Only a label
 * reaches into the next cell of a table: a longer cell is a task, and the name says where to look.
 */
export const within = (count: number): string => `(?:${NEXT_WORD}{0,${count}}[ ,:(]*|${NEXT_WORD}?[ :|]*)$`;

/** Other names in a row, and then the name. */
export const AMONG = "(?:§(?:,|,? and|,? n?or| /)? )*$";

export const GONE =
  "(?:removed|deleted|renamed|retired|dropped|replaced|superseded|gone|obsolete|merged into)";

const THIS_ONE = "(?:this|our|same|whole|entire|current|main|git|root|the|repo|repository|project|monorepo)";

export const OTHER_REPOSITORY = anyOf(
  String.raw`\b(?:upstream|downstream|sibling|another|other|that|separate|external|target|consumer|consuming|their|user'?s?'?|generated|scaffolded|companion|private|customer|client|host|adopting) (?:[\w§-]+ )?(?:repo|repository|repositories|repos|projects?|checkout)\b|\bthe private (?:crate|package)\b`,
  String.raw`\b(?:in|from|of) (?:the (?!${THIS_ONE} )[\w§/.-]+ (?:repo|repository)\b(?! root))|\bthe (?!${THIS_ONE} )[\w-]+ repo(?:sitory)? (?:has|holds|contains)\b|\bin upstream\b|github\.com/(?![\w.-]+/[\w.-]+/(?:issues|pull)/)`,
);

const SOMEONE_ELSES = anyOf(
  String.raw`(?<!\b(?:${THIS_ONE}|it|that|there|here|this \w+))'s (?:own )?${AMONG}`,
  String.raw`\b(?:their|upstream) $|\bread its (?:§ (?:\+|and) )*$`,
);

/** Whether the name belongs to another repository or to something else that the sentence names. */
export const isElsewhere = ({ before, after }: Sentence): boolean =>
  SOMEONE_ELSES.test(before) || OTHER_REPOSITORY.test(`${before}§${after}`);

const EXAMPLE =
  /(?:\b(?:e\.?g\b|for example|for instance|such as|example:|like\b|say\b|suppose|imagine)|例如|比如|例え?ば|例[：:]|예:)[^;)）]{0,80}$/i;
const WRONG_WAY = /^[*_]{0,2}(?:[✗✘❌🚫]|(?:bad|wrong|incorrect|avoid|don't)[*_]{0,2}:)/iu;
const RIGHT_WAY = /^[*_]{0,2}(?:[✓✔✅]|(?:good|right|correct|do)[*_]{0,2}:)/iu;
const CONTRAST = /[✗✘❌🚫]|\b(?:bad|wrong|incorrect|avoid|don't)[*_]{0,2}:/iu;
const CONTRAST_REACH = 400;

/** Whether a passage shows the right or the wrong way to write something. */
export function isRightOrWrongWay(text: string, { range: [start] }: Passage): boolean {
  const opening = text.slice(start, start + 20);
  if (WRONG_WAY.test(opening)) return true;
  return (
    RIGHT_WAY.test(opening) &&
    CONTRAST.test(text.slice(Math.max(0, start - CONTRAST_REACH), start + CONTRAST_REACH))
  );
}

/** Whether what leads up to a passage announces a sample. */
export const isShownAsSample = (document: Document, { parent }: Passage): boolean =>
  parent !== undefined &&
  parent.kind !== "heading" &&
  /\b(?:like (?:so|this)|for example|example|this (?:form|format|syntax|markup))\W*$/i.test(
    closingWords(document, parent),
  );

/** Whether a name is given as one example of a kind. */
export const isExample = (text: string, { before }: Sentence, passage: Passage): boolean =>
  EXAMPLE.test(before) || isRightOrWrongWay(text, passage);
