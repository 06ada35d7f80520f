import fc from "fast-check";
import { createLinter, overlay } from "loadlint";
import { RuleTester } from "loadlint/testing";
import { expect, it } from "vitest";
import { RULES } from "../../repository.fixture.ts";
import rule from "./rule.ts";

const CLAUDE = ".claude/rules/till.md";
const CURSOR = ".cursor/rules/till.mdc";
const COPILOT = ".github/instructions/till.instructions.md";
const PROJECT = { "AGENTS.md": RULES, "src/till/sum.ts": "", "web/Shop.css": "" };

const text = (matter) => `---\n${matter}\n---\n\nRound half up.\n`;
const scoped = (matter, path = CLAUDE, more = {}) => ({
  name: `${JSON.stringify(matter)} in ${path}`,
  files: { ...PROJECT, [path]: text(matter), ...more },
});
const mended = (matter, code, result, path = CLAUDE) => ({
  ...scoped(matter, path),
  problems: [{ path, data: { code }, fixes: [{ safety: "safe" }] }],
  output: { [path]: text(result) },
});
const thrice = (path, matter, more = PROJECT) => ({
  ...more,
  ...Object.fromEntries([..."abc"].map((name) => [path.replace("#", name), text(matter)])),
});
const rulesFor = (...patterns) => ({
  ...PROJECT,
  ...Object.fromEntries(
    patterns.map((each, index) => [`.claude/rules/${index}.md`, text(`paths: "${each}"`)]),
  ),
});

new RuleTester().run("priority/ineffective-scope", rule, {
  valid: [
    scoped("paths: tests/**", CLAUDE, { "tests/.gitkeep": "" }),
    {
      name: "a long rule for files of a kind, wherever they come",
      files: { ...PROJECT, [CLAUDE]: text('paths: "**/flows/*.py"') + "Name each flow.\n".repeat(70) },
    },
    ...[
      "paths: src/**",
      "paths: **/*.ts",
      "paths: web/shop.css",
      'paths:\n  - "**/*.{ts,tsx}"\n  - "**/*.mjs"\n  - "!src/old/**"',
      "paths: web/**, src/cart/**",
      "paths: **/*.stories.tsx",
      'paths:\n  - "src/**"\n  - "src/__tests__/**"',
      "description: Sums",
      'globs: "**/*"',
      "globs: src/**\nalwaysApply: true",
      "paths: src/**\nglobs: src/**",
    ].map((matter) => scoped(matter)),
    scoped("paths: dist/**", CLAUDE, { ".gitignore": "dist/\n" }),
    scoped('paths: "**/.env*"', CLAUDE, { ".gitignore": ".env\n" }),
    scoped("paths: till/*.ts", `src/${CLAUDE}`),
    scoped("globs: src/**", `templates/shop/${CLAUDE}`),
    scoped("globs: src/**/*.ts,web/**", CURSOR),
    scoped('applyTo: "**/*.ts"', COPILOT),
    { ...scoped("paths: ./src/**"), name: "a rule that is reported as never loaded" },
    { ...scoped("globs: src/**"), name: "an agent that is off", agents: { "claude-code": false } },
    {
      ...scoped(
        "globs: *.py\nalwaysApply: true",
        CURSOR,
        Object.fromEntries([..."abcde"].map((name) => [`${name}.py`, ""])),
      ),
      name: "alwaysApply beside the repository's main language",
    },
    {
      name: "alwaysApply as a habit",
      files: thrice(".cursor/rules/#.mdc", "globs: web/**\nalwaysApply: true"),
    },
    { name: "a bundle of rules for all languages", files: rulesFor("**/*.go", "**/*.rs", "**/*.ts") },
    { name: "the plan of a project", files: rulesFor("api/**", "app/**", "db/**") },
  ],
  invalid: [
    {
      name: "three rules that match nothing, once",
      files: rulesFor("api/**", "app/**", "db/**", ...Array(4).fill("web/**")),
      problems: [{ message: "nor 2 other rules" }],
    },
    mended('globs: "**/*.css"', "unknown-key", 'paths: "**/*.css"'),
    mended("globs:\n  - **/*.css", "unknown-key", 'paths:\n  - "**/*.css"'),
    mended("paths:\n  - *.ts\n  - src/**", "unread-front-matter", 'paths:\n  - "*.ts"\n  - "src/**"'),
    mended('paths: "src/**", "web/**"', "unread-front-matter", 'paths:\n  - "src/**"\n  - "web/**"'),
    mended("paths: [**/*.ts]", "bad-pattern", 'paths:\n  - "**/*.ts"'),
    mended("paths: web/**, ./src/**", "bad-pattern", 'paths:\n  - "web/**"\n  - "src/**"'),
    mended('globs: ["src/**"]', "bad-pattern", "globs: src/**", CURSOR),
    {
      name: "one fault in three files, once",
      files: thrice(".claude/rules/#.md", "globs: web/**"),
      problems: [{ message: "2 other rule files have the same fault", fixes: [{ safety: "safe" }] }],
      output: thrice(".claude/rules/#.md", "paths: web/**", {}),
    },
    {
      name: "a blank line before the front matter",
      files: { ...PROJECT, [CLAUDE]: `\n${text("paths: src/**")}` },
      problems: [{ line: 2, message: "Claude Code loads this rule in every session" }],
      output: { [CLAUDE]: text("paths: src/**") },
    },
    {
      name: "a title before the front matter",
      files: { ...PROJECT, [CLAUDE]: `# Sums\n${text("paths: src/**")}` },
      problems: [{ line: 2, fixes: [{ safety: "unsafe" }] }],
      output: { [CLAUDE]: "---\npaths: src/**\n---\n# Sums\n\nRound half up.\n" },
    },
    {
      ...scoped("globs: src/**", CLAUDE, { [CURSOR]: { link: `../../${CLAUDE}` } }),
      name: "a file that Cursor reads through a link",
      problems: [{ data: { agent: "Claude Code" }, fixes: [] }],
    },
    { ...scoped("globs: src/**\nalwaysApply: true", CURSOR), problems: [{ message: "in every session" }] },
    { ...scoped("name: Sums", COPILOT), problems: [{ message: "Copilot in VS Code" }] },
    {
      ...scoped("paths: lib/**"),
      problems: [{ messageId: "noMatch", text: "lib/**", message: "never attaches" }],
    },
    { ...scoped("paths: src/**, web/till/**"), problems: [{ text: "web/till/**", message: "may miss" }] },
    { ...scoped("applyTo: src/*.ts", COPILOT), problems: [{ messageId: "noMatch" }] },
  ],
});

it("mends any way of writing a list into the scope that was meant", async () => {
  const linter = createLinter({ extends: [], rules: { "priority/ineffective-scope": "warn" } });
  const forms = [
    (list) => ` ${list.join(", ")}`,
    (list) => ` [${list.join(", ")}]`,
    (list) => ` ${list.map((each) => `'${each}'`).join(", ")}`,
    (list) => list.map((each) => `\n  - ${each}`).join(""),
  ];
  const patterns = fc.subarray(["**/*.ts", "src/**", "*.{css,ts}", "web/Shop.css"], { minLength: 1 });
  const keys = fc.constantFrom("globs", "applyTo", "path", "paths");
  await fc.assert(
    fc.asyncProperty(
      keys,
      fc.constantFrom(...forms),
      patterns,
      fc.boolean(),
      async (key, form, list, isCrlf) => {
        const before = text(`name: Till\n${key}:${form(list)}`).replaceAll("\n", isCrlf ? "\r\n" : "\n");
        const lint = (content) => linter.lint(overlay(null, { ...PROJECT, [CLAUDE]: content }));
        const [edit] = (await lint(before)).problems.flatMap(({ fixes }) => fixes[0].edits);
        const after = edit
          ? before.slice(0, edit.range[0]) + edit.text + before.slice(edit.range[1])
          : before;
        const { problems, snapshots } = await lint(after);
        const { deliveries } = snapshots.find(({ agent }) => agent === "claude-code");
        expect(problems).toEqual([]);
        expect(deliveries.at(-1).trigger).toEqual(
          list.flatMap((each) => (each.includes("{") ? ["*.css", "*.ts"] : each)),
        );
      },
    ),
    { seed: 7, numRuns: 40 },
  );
});
