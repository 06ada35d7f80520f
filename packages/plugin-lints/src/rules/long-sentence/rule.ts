import { defineRule } from "@loadlint/core";
import { blocksToJudge, isMark, type Sentence } from "@loadlint/prose";
import * as z from "zod/mini";

const LONGEST_NAME = 2;
const SHORTEST_LIST = 5;

/** The words of a sentence, in which a run of names between commas counts as one, since it is read as one. */
function countWords({ tokens, words }: Sentence): number {
  let count = words.length;
  let inPhrase = 0;
  let names = 0;
  let inNames = 0;
  for (const token of [...tokens, ";"]) {
    if (!isMark(token)) {
      inPhrase++;
      continue;
    }
    const isName = inPhrase > 0 && inPhrase <= LONGEST_NAME;
    if (isName) {
      names++;
      inNames += inPhrase;
    }
    if (!isName || token !== ",") {
      if (names >= SHORTEST_LIST) count -= inNames - 1;
      names = inNames = 0;
    }
    inPhrase = 0;
  }
  return count;
}

export const longSentence = defineRule({
  meta: {
    description: "An instruction that runs to too many words in one sentence.",
    group: "content",
    messages: {
      tooLong:
        "This instruction is one sentence of {{words}} words, over the limit of {{maxWords}}, so an agent may act on only part of it. Split it.",
    },
    options: z.strictObject({
      maxWords: z
        ._default(z.int().check(z.positive()), 40)
        .check(z.describe("The most words that one instructing sentence may have.")),
    }),
  },
  visit: (context) => ({
    root() {
      const { maxWords } = context.options;
      // A word and its space take two characters at the least.
      const shortest = maxWords * 2;
      for (const block of blocksToJudge(context.document, context)) {
        if (block.plain.length < shortest) continue;
        for (const sentence of block.sentences) {
          if (!hasSpaces(sentence.plain, maxWords)) continue;
          const words = countWords(sentence);
          if (words <= maxWords || sentence.directives.length === 0) continue;
          context.report({
            messageId: "tooLong",
            at: sentence.span(),
            data: { words, maxWords },
            magnitude: words,
          });
        }
      }
    },
  }),
});

function hasSpaces(text: string, count: number): boolean {
  let at = -1;
  for (let seen = 0; seen < count; seen++) {
    at = text.indexOf(" ", at + 1);
    if (at < 0) return false;
  }
  return true;
}
