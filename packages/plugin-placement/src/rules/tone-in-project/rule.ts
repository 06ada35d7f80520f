import { defineRule, type Document, type Fix } from "@loadlint/core";
import { blocksToJudge, removalOf, type Sentence } from "@loadlint/prose";
import { quote } from "@loadlint/rule-kit";
import { isSoul } from "../../soul.ts";
import { isUnderMannerHeading, setsTone } from "./tone.ts";
import { HABIT, MAY_SET_TONE } from "./vocabulary.ts";

function moveToSoul(document: Document, sentence: Sentence): Fix[] {
  const range = removalOf(document.text, sentence);
  if (!range) return [];
  return [
    {
      title: "Remove it here, and add it to your SOUL.md yourself",
      safety: "suggestion",
      edits: [{ path: document.path, range, text: "" }],
      note: `Add this to the SOUL.md in your Hermes home:\n\n${sentence.text}`,
    },
  ];
}

export const toneInProject = defineRule({
  meta: {
    description: "A persona or tone line in a project file, which belongs in SOUL.md.",
    group: "content",
    fixable: true,
    messages: {
      tone: "{{sentence}} sets the agent's manner and is not about this project. For Hermes it belongs in your SOUL.md, which applies everywhere.",
    },
  },
  visit: (context) => ({
    root() {
      const { document } = context;
      if (isSoul(document.path)) return;
      for (const block of blocksToJudge(document, context)) {
        const underHeading = isUnderMannerHeading(block);
        if (!underHeading && !MAY_SET_TONE.test(block.plain) && !HABIT.test(block.plain)) continue;
        for (const sentence of block.sentences) {
          if (!setsTone(sentence, underHeading) || !block.english) continue;
          context.report({
            messageId: "tone",
            at: sentence.span(),
            data: { sentence: quote(sentence.text) },
            fixes: moveToSoul(document, sentence),
          });
        }
      }
    },
  }),
});
