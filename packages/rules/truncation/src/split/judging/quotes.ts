import type { Document, Range } from "@loadlint/core";
import { memoize } from "@loadlint/kit";
import type { Block as Passage, Sentence } from "@loadlint/prose";
import { endOf, startOf } from "../outline/nodes.ts";
import { REACH, type Rule } from "./rules.ts";

/** A paragraph or item up to this length is quoted whole. */
const SHORT_PASSAGE = 220;
/** A shorter sentence needs the next one. */
const LEAST_QUOTE = 35;
const LONGEST_QUOTE = 420;
const LONGEST_LABEL = 90;
/** A sentence that opens like this goes on from the one before it. */
const GOES_ON =
  /^\W*(?:so|but|and|or|then|also|otherwise|instead|however|therefore|both|either|the (?:same|two|former|latter))\b|^[^`]{0,45}?\b(?:it|its|they|them|their|this|these|those|such|here|there|the other)\b(?! (?:repo|project|codebase))|^\W*(?:\w+ ){0,3}that\b/;
/** Words and markup that work only where they stand. */
const IN_PLACE = /\b(?:above|below|following|this (?:section|list|table))\b|\]\(#|\]\[/i;
/** It ends in a colon that needs what comes next, unlike "Lock the file before editing:". */
const UNFINISHED = /^(?![^,:]{0,80} (?:before|after) \w+ing:)[^]*[:：][*_]*$/;

export const goesOn = (text: string): boolean => GOES_ON.test(text.slice(0, 100).toLowerCase());

/** The source of some sentences, on one line and with whole markup. */
function sourceOf({ text }: Document, first: Sentence, last = first): string {
  const { block } = first;
  const range: Range = [...block.span([first.start, last.start + last.text.length]).range];
  for (const child of block.node.children.filter(({ type }) => type !== "text")) {
    if (startOf(child) < range[0] && range[0] < endOf(child)) range[0] = startOf(child);
    if (startOf(child) < range[1] && range[1] < endOf(child)) range[1] = endOf(child);
  }
  return text.slice(...range).replace(/\\?[ \t]*[\r\n][\s>]*/g, " ");
}

const wholeOf = (document: Document, { sentences }: Passage): string =>
  sentences[0] ? sourceOf(document, sentences[0], sentences.at(-1)) : "";

/** The bold words that a passage opens with. */
function labelOf(document: Document, { node }: Passage): string | undefined {
  const [lead] = node.children;
  if (lead?.type !== "strong" || endOf(lead) - startOf(lead) > LONGEST_LABEL) return undefined;
  const label = document.text.slice(startOf(lead), endOf(lead)).replace(/\s*[\r\n][\s>]*/g, " ");
  return /[.:!]\W*$/.test(label) ? label : `${label}:`;
}

function excerptOf(document: Document, sentence: Sentence): string {
  const { block } = sentence;
  if (block.text.length <= SHORT_PASSAGE) return wholeOf(document, block);
  // A line break alone may have been taken for the end of a sentence.
  const isOpen = (each: Sentence | undefined) => each !== undefined && !/[.!?。:]\W*$/.test(each.text);
  let [first, last] = [sentence.index, sentence.index];
  const { sentences } = block;
  while (first > 0 && (GOES_ON.test(sentences[first]!.plain) || isOpen(sentences[first - 1]))) first--;
  while (sentences[last + 1] && (isOpen(sentences[last]) || sentences[last]!.text.length < LEAST_QUOTE))
    last++;
  const words = sourceOf(document, sentences[first]!, sentences[last]);
  const label = labelOf(document, block);
  return label === undefined || words.startsWith(label.slice(0, -1)) ? words : `${label} ${words}`;
}

/** The words of a rule, and those that introduce its list. */
export interface Quote {
  words: string;
  stem: string | undefined;
}

/** Gives the words of a rule with what they lean on, if they then make sense away from their text. */
export const quoterOf = memoize((document: Document) =>
  memoize(({ sentence, reach }: Rule): Quote | undefined => {
    const { kind, parent, item, node } = sentence.block;
    // A step, a detail of an item and the entry for a name depend on all that is around them.
    const isPart =
      item &&
      (parent?.kind === "item" ||
        sentence.block.code[0]?.[0] === 0 ||
        /\d/.test(document.text.charAt(startOf(item))));
    if (kind === "cell" || (isPart && reach < REACH.vital && !/ before \w+ing:$/.test(sentence.plain)))
      return undefined;
    let words = excerptOf(document, sentence);
    const isLeaning = sentence.index === 0 && item?.children[0] !== node && GOES_ON.test(sentence.plain);
    if (isLeaning || words.length > LONGEST_QUOTE || IN_PLACE.test(words) || UNFINISHED.test(words))
      return undefined;
    words = words.replace(/:([*_]*)$/, "$1");
    if (!parent || (parent.kind !== "item" && /[.。]$/.test(parent.text))) return { words, stem: undefined };
    const stem = parent.text.length > LONGEST_LABEL ? labelOf(document, parent) : wholeOf(document, parent);
    return stem === undefined || /\]\(#|\]\[/.test(stem) ? undefined : { words, stem };
  }),
);
