import { stripVTControlCharacters } from "node:util";
import { HOSTILE, open, print, WORD_RULES } from "../printing.fixture.ts";
import { stylish } from "./stylish.ts";

test("groups problems by file, and frames errors alone", async () => {
  const output = await print(stylish, {
    "AGENTS.md": "# Dock\n\nA BAD crate\nODD\n",
    "web/AGENTS.md": "MEH\n",
  });
  expect(output).toMatchInlineSnapshot(`
    "AGENTS.md
      3:3  error  Found BAD crate  words/bad
                  3 │ A BAD crate
                    │   ^^^
                  --fix: Drop BAD
      4:1  warn   Found ODD  words/odd

    web/AGENTS.md
      1:1  info   Found MEH  words/meh

    1 error, 1 warning, 1 info (2 context files checked)
    1 may be fixable with --fix, 1 more with --fix --unsafe.
    "
  `);
});

test("shows five info for a file, and counts the rest", async () => {
  const output = await print(stylish, { "AGENTS.md": `${"MEH\n".repeat(8)}ODD\n` });
  expect(output.match(/words\/meh/g)).toHaveLength(5);
  expect(output).toContain("words/odd");
  expect(output).toContain("3 more info");
  expect(output).toContain("1 warning, 8 info");
});

test("names its limit for a file, and keeps a late error within it", async () => {
  const output = await print(stylish, { "AGENTS.md": `${"ODD\n".repeat(70)}BAD\n` });
  expect(output.match(/words\//g)).toHaveLength(50);
  expect(output).toContain("words/bad");
  expect(output).toContain("21 more problems, past the limit of 50 printed per file");
});

test.each([
  ["a byte order mark", "\uFEFFBAD\n", 0],
  ["CRLF", "a\r\nab BAD\r\n", 3],
  ["an emoji", "🚚 BAD\n", 3],
  ["wide characters", "倉庫 BAD\n", 5],
  ["a tab", "a\tBAD\n", 2],
  ["an invisible character", "a\u200BBAD\n", 9],
])("puts the carets under the words after %s", async (_, text, column) => {
  expect(await print(stylish, { "AGENTS.md": text })).toContain(`│ ${" ".repeat(column)}^^^\n`);
});

test("clips a long line around the problem", async () => {
  const output = await print(stylish, { "AGENTS.md": `${"a ".repeat(900)}BAD${" z".repeat(900)}\n` });
  expect(output).toMatch(/1 │ …(a ){15}BAD[ z]{67}…\n/);
});

test("tells a clean run from one with no file", async () => {
  expect(await print(stylish, { "AGENTS.md": "Fine.\n" })).toBe("No problems in 1 context file.\n");
  expect(await print(stylish, {})).toContain("No context files found");
});

test("does not call an incomplete run clean", async () => {
  const { linter, workspace, context } = open({ "AGENTS.md": "Fine.\n" });
  const report = {
    ...(await linter.lint(workspace)),
    notices: [{ level: "failure", message: "Too large." }],
  };
  expect(stylish(report, context)).toBe("No problems found, but the run was incomplete.\n");
});

test("says which limit left checks out", async () => {
  const output = await print(stylish, { "AGENTS.md": `${"> ".repeat(80)}BAD\n` }, WORD_RULES);
  expect(output).toContain("Skipped 3 checks: AGENTS.md is past the nesting limit");
});

test("colour adds nothing but colour", async () => {
  const { linter, workspace, context } = open({ "AGENTS.md": `BAD ${HOSTILE}\nODD\nMEH\n` });
  const report = await linter.lint(workspace);
  const coloured = stylish(report, { ...context, color: true });
  expect(coloured).toContain("\u001B[31merror");
  expect(stripVTControlCharacters(coloured)).toBe(stylish(report, context));
});

test("wraps to a terminal, and nowhere else", async () => {
  const { linter, workspace, context } = open({ "AGENTS.md": `BAD ${"crate ".repeat(30)}\n` });
  const report = await linter.lint(workspace);
  const widest = (output) => Math.max(...output.split("\n").map((line) => line.length));
  expect(widest(stylish(report, { ...context, columns: 60 }))).toBeLessThanOrEqual(60);
  expect(stylish(report, context)).toMatch(/error {2}Found BAD[ crate]+words\/bad\n/);
});
