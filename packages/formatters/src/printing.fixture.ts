import { createLinter, definePlugin, defineRule, overlay } from "loadlint";

/** Everything that a terminal, a workflow runner or a reader could be fooled by. */
export const HOSTILE = "\u001B[2J\u001B]0;title\u0007\u009B1m\u202Eevil\u200B";

/** What `HOSTILE` must never leave in an output. */
export const UNPRINTABLE = /[\0-\x08\x0B-\x1F\x7F-\x9F\u200B\u202E]/;

export { filler } from "../../../tests/support/text.ts";

const wordRule = (word, safety) =>
  defineRule({
    meta: {
      description: `Reports ${word}.`,
      group: "content",
      fixable: true,
      messages: { found: "Found {{line}}" },
    },
    visit: ({ document: { path, text }, report }) => ({
      root() {
        for (const { 0: line, index } of text.matchAll(new RegExp(`${word}[^\r\n]{0,60}`, "g"))) {
          const at = { path, range: [index, index + word.length] };
          const fixes = safety ? [{ title: `Drop ${word}`, safety, edits: [{ ...at, text: "" }] }] : [];
          report({ messageId: "found", at, data: { line }, fixes });
        }
      },
    }),
  });

/** Rules whose findings a test can place at will: BAD is an error, ODD a warning and MEH info. */
const words = definePlugin({
  name: "words",
  apiVersion: 1,
  rules: { bad: wordRule("BAD", "safe"), odd: wordRule("ODD", "unsafe"), meh: wordRule("MEH") },
  findSecrets: (text) =>
    [...text.matchAll(/key-\w{12}/g)].map(({ 0: key, index }) => [index, index + key.length]),
});

export const WORD_RULES = {
  extends: [],
  rules: { "words/bad": "error", "words/odd": "warn", "words/meh": "info" },
};

/** A repository in memory, with what a formatter needs to print it. */
export function open(files, config = WORD_RULES) {
  const linter = createLinter({ ...config, plugins: [words] });
  const workspace = overlay(null, files);
  const context = {
    color: false,
    version: "1.2.3",
    source: (path) => (typeof files[path] === "string" ? linter.mask(files[path]) : ""),
    displayPath: (path) => path,
  };
  return { linter, workspace, context };
}

export async function print(formatter, files, config) {
  const { linter, workspace, context } = open(files, config);
  return formatter(await linter.lint(workspace), context);
}
