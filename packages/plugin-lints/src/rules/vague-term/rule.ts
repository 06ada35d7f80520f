import { defineRule, type Range } from "@loadlint/core";
import { anyPhrase, blocksToJudge, CODE, isMark, type Sentence, tokenRanges } from "@loadlint/prose";
import { CRITERION, FIXED_EXPRESSION, MAY_BE_VAGUE, VAGUE } from "./terms.ts";

const DEFINES = anyPhrase(
  String.raw`means?, that is, i\.e, e\.g, for example, specifically, namely, at (?:most|least), \d+`,
);

const endsStatement = (token: string): boolean => isMark(token) && token !== "," && token !== ")";

/** Whether the words at an offset belong to a directive, and not to a description in the same sentence. */
function isInDirective({ directives, tokens, plain }: Sentence, offset: number): boolean {
  if (directives.length === 0) return false;
  const at = tokenRanges(plain).findIndex(([, end]) => end > offset);
  return directives.some(({ clause }) => {
    const between = tokens.slice(Math.min(clause, at), Math.max(clause, at));
    return !between.some(
      (token) => endsStatement(token) || token === "because" || token === "which" || token === "so",
    );
  });
}

function criterionFollows(sentence: Sentence, end: number): boolean {
  const { block } = sentence;
  const rest = sentence.plain.slice(end);
  if (/[:(;—–]| -+ /.test(rest) || rest.includes(CODE) || CRITERION.test(rest)) return true;
  const next = block.sentences[sentence.index + 1];
  if (next) return DEFINES.test(next.plain) || (next.directives.length > 0 && !VAGUE.test(next.plain));
  return block.children.length > 0 || block.introducesCode;
}

function vagueTermIn(sentence: Sentence): Range | undefined {
  const match = VAGUE.exec(sentence.plain);
  if (!match || sentence.plain[match.index - 1] === "-" || FIXED_EXPRESSION.test(sentence.plain))
    return undefined;
  const end = match.index + match[0].length;
  return isInDirective(sentence, match.index) && !criterionFollows(sentence, end)
    ? [match.index, end]
    : undefined;
}

export const vagueTerm = defineRule({
  meta: {
    description: "An instruction with no testable outcome.",
    group: "content",
    messages: {
      vague:
        '"{{term}}" gives an agent no way to tell whether it has complied. Name the condition or the result.',
    },
  },
  visit: (context) => ({
    root() {
      for (const block of blocksToJudge(context.document, context)) {
        if (!MAY_BE_VAGUE.test(block.plain)) continue;
        for (const sentence of block.sentences) {
          const range = vagueTermIn(sentence);
          if (!range) continue;
          const data = { term: sentence.text.slice(...range) };
          context.report({ messageId: "vague", at: sentence.span(range), data, identity: sentence.text });
        }
      }
    },
  }),
});
