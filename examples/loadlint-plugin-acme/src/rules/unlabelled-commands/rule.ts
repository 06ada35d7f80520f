import { defineRule } from "loadlint";
import * as z from "zod/mini";

/** A document rule: it sees one file, through callbacks for the kinds of Markdown node that it names. */
export const unlabelledCommands = defineRule({
  meta: {
    description: "A fenced block of commands that names no language.",
    group: "content",
    fixable: true,
    options: z.object({
      programs: z._default(z.array(z.string()), ["git", "make", "npm", "pnpm"]),
      language: z._default(z.string(), "sh"),
    }),
    messages: {
      unlabelled:
        "This block runs {{program}} but names no language, so an agent may take it for output. Label it {{language}}.",
    },
  },
  visit: ({ document, options: { programs, language }, report }) => ({
    code(node) {
      const [program = ""] = node.value.trimStart().split(/\s/, 1);
      if (node.lang || !programs.includes(program)) return;

      const { path, range } = document.span(node);
      const fence = /^(?:`+|~+)/.exec(document.text.slice(...range))?.[0];
      // An indented block has nowhere to put a label.
      if (!fence) return;

      const end = range[0] + fence.length;
      report({
        messageId: "unlabelled",
        at: { path, range: [range[0], end] },
        data: { program, language },
        // Every fence reads the same, so a baseline needs the commands to tell two blocks apart.
        identity: node.value,
        fixes: [
          {
            title: `Label the block ${language}`,
            safety: "safe",
            edits: [{ path, range: [end, end], text: language }],
          },
        ],
      });
    },
  }),
});
