import type { Document, Range } from "@loadlint/core";
import { memoize } from "@loadlint/kit";
import type { Block as Passage, Sentence } from "@loadlint/prose";
import { endOf, startOf } from "../outline/nodes.ts";
import { REACH, type Rule } from "./rules.ts";

/** A paragraph or item up to this length is quoted whole. */
const SHORT_PASSAGE = 220;
/** A shorter sentence says too little alone. */
const LEAST_QUOTE = 25;
const LONGEST_QUOTE = 350;
const LONGEST_LABEL = 90;
/** A sentence that opens like this goes on from the one before it. */
const GOES_ON =
  /^\W*(?:so|but|and|or|then|also|otherwise|instead|however|therefore|both|either|the (?:same|two|former|latter))\b|^[^`]{0,45}?\b(?:it|its|they|them|their|this|these|those|such|here|there|the other)\b(?! (?:repo|project|codebase))|^\W*(?:\w+ ){0,3}that\b/;
/** Words and markup that work only where they stand. */
const IN_PLACE =
  /\b(?:above|below|here|following|this (?:section|list|table))\b|\]\([^)]*#|(?:^|\s)!?\[[^\]]*\](?!\()|<\/?\w|<!--/i;
/** It ends in a colon that needs what comes next, unlike "Lock the file before editing:". */
const UNFINISHED = /^(?![^,:]{0,80} (?:before|after) \w+ing:)[^]*[:：][*_]*$/;

export const goesOn = (text: string): boolean => GOES_ON.test(text.slice(0, 100).toLowerCase());

/** The source of a part of a passage, on one line and with whole markup. */
function sourceOf({ text }: Document, block: Passage, part: Range): string {
  const range: Range = [...block.span(part).range];
  for (const child of block.node.children.filter(({ type }) => type !== "text")) {
    if (startOf(child) < range[0] && range[0] < endOf(child)) range[0] = startOf(child);
    if (startOf(child) < range[1] && range[1] < endOf(child)) range[1] = endOf(child);
  }
  return text
    .slice(...range)
    .replace(/^\[![A-Z]+\][\s>]*/, "")
    .replace(/\\?[ \t]*[\r\n][\s>]*/g, " ");
}

/** The bold words that a passage opens with. */
function labelOf(document: Document, { node }: Passage): string | undefined {
  const [lead] = node.children;
  if (lead?.type !== "strong" || endOf(lead) - startOf(lead) > LONGEST_LABEL) return undefined;
  const label = document.text.slice(startOf(lead), endOf(lead)).replace(/\s*[\r\n][\s>]*/g, " ");
  return /[.:!]\W*$/.test(label) ? label : `${label}:`;
}

/** A short passage, or else one sentence that needs no other, with the passage's label. */
function excerptOf(document: Document, sentence: Sentence): string | undefined {
  const { block, index } = sentence;
  if (block.text.length <= SHORT_PASSAGE)
    return goesOn(block.plain) ? undefined : sourceOf(document, block, [0, block.text.length]);
  // A line break alone may have been taken for the end of a sentence.
  const isCut = block.sentences
    .slice(Math.max(0, index - 1), index + 1)
    .some((each) => each !== block.sentences.at(-1) && !/[.!?。:]\W*$/.test(each.text));
  if (isCut || goesOn(sentence.plain) || sentence.text.length < LEAST_QUOTE) return undefined;
  const words = sourceOf(document, block, [sentence.start, sentence.start + sentence.text.length]);
  const label = labelOf(document, block);
  return label === undefined || words.startsWith(label.slice(0, -1)) ? words : `${label} ${words}`;
}

/** Gives the words of a rule, if they make sense away from their text. */
export const quoterOf = memoize((document: Document) =>
  memoize(({ sentence, reach }: Rule): string | undefined => {
    const { kind, parent, item, code } = sentence.block;
    // A step, the entry for a name and an item that something introduces depend on what is around them.
    const isPart =
      item &&
      (parent?.kind === "item" ||
        parent?.text.endsWith(":") ||
        code[0]?.[0] === 0 ||
        /\d/.test(document.text.charAt(startOf(item))));
    const words =
      kind === "cell" || (isPart && reach < REACH.daily) ? undefined : excerptOf(document, sentence);
    if (
      !words ||
      words.length > LONGEST_QUOTE ||
      IN_PLACE.test(words.replace(/`[^`]*`/g, "x")) ||
      UNFINISHED.test(words)
    )
      return undefined;
    return words.replace(/:([*_]*)$/, "$1");
  }),
);
