import type { Document } from "@loadlint/core";
import { anyPhrase, type Block, CODE, MENTION, readProse, type Sentence } from "@loadlint/prose";
import { memoize } from "@loadlint/rule-kit";

const SHORTEST_SENTENCE = 8;

function keyOf(document: Document, { block, plain, text }: Sentence): string {
  // Case matters in code, and links with one title may lead to different places.
  const exact = plain.includes(CODE) || plain.includes(MENTION);
  const wording = exact ? plain[0] + text.slice(1) : plain;
  const key = wording.endsWith(".") || wording.endsWith("!") ? wording.slice(0, -1) : wording;
  if (!exact || block.sentences.length > 1 || !block.node.children.some(({ type }) => type === "link"))
    return key;
  return document.text.slice(...document.span(block.node).range);
}

/** A document's sentences by their wording. Whether they instruct is asked only of the few that recur. */
export const sentencesByWording = memoize((document: Document) => {
  const index = new Map<string, Sentence[]>();
  for (const block of readProse(document).blocks) {
    if (block.kind === "cell" || block.introducesCode || block.children.length > 0) continue;
    for (const sentence of block.sentences) {
      if (sentence.plain.length < SHORTEST_SENTENCE) continue;
      const key = keyOf(document, sentence);
      const known = index.get(key);
      if (known) known.push(sentence);
      else index.set(key, [sentence]);
    }
  }
  return index;
});

const POINTS_ELSEWHERE = anyPhrase(
  "it, its, them, this(?! repo| project| file), these, those, here, there, above, below, following, again",
);
const FEWEST_WORDS_IN_COMPANY = 6;

/** Whether a sentence is an instruction that means the same wherever it stands. A numbered step does not. */
export function standsAlone(document: Document, sentence: Sentence): boolean {
  const { block, plain } = sentence;
  if (plain.endsWith(":") || sentence.directives.length === 0 || isStep(document, block)) return false;
  if (block.sentences.length > 1 && sentence.words.length < FEWEST_WORDS_IN_COMPANY) return false;
  return !POINTS_ELSEWHERE.test(sentence.words.slice(0, 4).join(" "));
}

function isStep(document: Document, block: Block | undefined): boolean {
  if (!block?.item) return false;
  return /\d/.test(document.text[document.span(block.item).range[0]] ?? "") || isStep(document, block.parent);
}

/** What limits an instruction to a case: its polarity, and the item or lead-in that it hangs from. */
export function scopeOf({ block, directives }: Sentence): string {
  const { parent } = block;
  const limits = parent && (parent.item !== undefined || parent.plain.endsWith(":"));
  return `${directives[0]?.polarity} ${limits ? parent.text : ""}`;
}
