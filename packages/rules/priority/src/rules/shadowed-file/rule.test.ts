import { createLinter, overlay } from "loadlint";
import { RuleTester } from "loadlint/testing";
import { expect, it } from "vitest";
import { NO_HERMES, only, OTHER_RULES, POINTER, RULES, rulesOn, utf16 } from "../../repository.fixture.ts";
import rule from "./rule.ts";

const beside = (name, claudeFile) => ({ name, files: { "AGENTS.md": RULES, "CLAUDE.md": claudeFile } });

new RuleTester().run("priority/shadowed-file", rule, {
  valid: [
    {
      name: "a nested file that is named by the file to which a pointer leads",
      files: {
        "CLAUDE.md": "Read AGENTS.md.\n",
        "AGENTS.md": `${RULES}\nThe shop has web/AGENTS.md.\n`,
        "web/AGENTS.md": OTHER_RULES,
      },
    },
    beside("a link", { link: "AGENTS.md" }),
    beside("a copy, blank lines aside", `${RULES}\n\n`),
    beside("a copy with a generator's comment", `<!-- Built from AGENTS.md -->\n${RULES}`),
    beside("an import", POINTER),
    beside("an import with lines of its own", "@./AGENTS.md\n\nPlan before editing the till.\n"),
    beside("a short reference", "# Notes\n\nEverything is in [AGENTS.md](AGENTS.md).\n"),
    beside("a pair that has drifted", `${RULES}Water the queue daily.\n`),
    beside("a flattened link", "AGENTS.md"),
    beside("an import saved as UTF-16", utf16(`\uFEFF${POINTER}`)),
    {
      name: "two pointers to a third file",
      files: {
        "AGENTS.md": "Read docs/all.md first.\n",
        "CLAUDE.md": "@docs/all.md\n",
        "docs/all.md": RULES,
      },
    },
    {
      name: "copies that each name themselves",
      files: {
        "HERMES.md": `${RULES}Built from src/HERMES.md.\n`,
        "AGENTS.md": `${RULES}Built from src/AGENTS.md.\n`,
      },
    },
    {
      name: "a pointer beside each file",
      files: {
        "AGENTS.md": RULES,
        "CLAUDE.md": POINTER,
        "web/AGENTS.md": OTHER_RULES,
        "web/CLAUDE.md": POINTER,
        "web/package.json": "{}",
      },
    },
    { name: "an import with the wrong base", files: { "AGENTS.md": RULES, ".claude/CLAUDE.md": POINTER } },
    { name: "a folder that is no project", files: { "AGENTS.md": RULES, "web/CLAUDE.md": OTHER_RULES } },
    { name: "a fixture", files: { "CLAUDE.md": RULES, "test/fixtures/one/AGENTS.md": OTHER_RULES } },
    ...["assets/AGENTS.md", "cli/scaffold/app/AGENTS.md", "{{name}}/AGENTS.md"].map((path) => ({
      name: `a file that is handed out: ${path}`,
      files: { "CLAUDE.md": RULES, [path]: OTHER_RULES },
    })),
    ...[
      "Before work on the shop, read `web/AGENTS.md`.",
      "Read the nearest AGENTS.md before an edit.",
      "Commands are in each app's `AGENTS.md`.",
    ].map((line) => ({
      name: `a nested file that the agent is sent to: ${line}`,
      files: { "CLAUDE.md": `${RULES}${line}\n`, "web/AGENTS.md": OTHER_RULES },
    })),
    {
      name: "a skill's page",
      files: {
        "CLAUDE.md": RULES,
        "kit/till/SKILL.md": "Ring up.\n",
        "kit/till/pages/AGENTS.md": OTHER_RULES,
      },
    },
    {
      name: "a page among others in capitals",
      files: {
        "CLAUDE.md": RULES,
        ...Object.fromEntries(
          ["AGENTS", "API", "SETUP", "USAGE"].map((name) => [`docs/${name}.md`, OTHER_RULES]),
        ),
      },
    },
    {
      name: "a bundled copy of the root's file",
      files: {
        "AGENTS.md": RULES + OTHER_RULES,
        "CLAUDE.md": POINTER,
        "plugin/AGENTS.md": RULES + OTHER_RULES,
      },
    },
    { ...beside("a reference in words, where Codex reads the file", "See AGENTS.md.\n"), agents: NO_HERMES },
    {
      name: "a page in a section of the docs",
      files: { "CLAUDE.md": RULES, "docs/guides/AGENTS.md": OTHER_RULES },
    },
    { ...beside("one file for each agent", rulesOn("till")), agents: NO_HERMES },
    {
      name: "one file for each of six agents",
      files: Object.fromEntries(
        ["AGENTS.md", "CLAUDE.md", "GEMINI.md", ".github/copilot-instructions.md", ".cursorrules"]
          .map((path) => [path, rulesOn(path.slice(-8, -3), 2)])
          .concat([["opencode.json", "{}"]]),
      ),
      agents: NO_HERMES,
    },
    {
      name: "files that each address their own agent",
      files: {
        "AGENTS.md": "# Notes for Codex\n\nPrune.\n",
        "CLAUDE.md": "# Notes for Claude Code\n\nPlan.\n",
      },
    },
    {
      name: "copies that differ in the agent's name",
      files: { "HERMES.md": `${RULES}Sign as Hermes.\n`, "AGENTS.md": `${RULES}Sign as Codex.\n` },
    },
    { name: "a manual page", files: { "docs/AGENTS.md": RULES, "docs/agents.md": OTHER_RULES } },
  ],
  invalid: [
    {
      name: "a nested .hermes.md, which replaces the root's file",
      files: { "AGENTS.md": RULES, "web/.hermes.md": OTHER_RULES },
      problems: [{ path: "AGENTS.md", message: "when started in web/" }],
    },
    {
      name: "an override, once for all agents and start folders",
      files: { "AGENTS.md": RULES, "AGENTS.override.md": OTHER_RULES, "api/AGENTS.md": "Page by cursor.\n" },
      problems: [
        {
          path: "AGENTS.md",
          message: "REPLACES",
          data: { winner: "AGENTS.override.md", agents: "Hermes and Codex", lines: 2 },
        },
      ],
    },
    {
      name: "an empty override",
      files: { "AGENTS.md": RULES, "AGENTS.override.md": "" },
      problems: [{ path: "AGENTS.md", message: "is empty", data: { agents: "Codex" } }],
    },
    {
      name: "a hidden file, and not its link or pointer",
      files: {
        ".hermes.md": OTHER_RULES,
        "AGENTS.md": RULES,
        "CLAUDE.md": POINTER,
        ".cursorrules": { link: "AGENTS.md" },
      },
      problems: [{ path: "AGENTS.md", messageId: "replaced", data: { winner: ".hermes.md" } }],
    },
    {
      ...beside("two files that hide each other, once", OTHER_RULES),
      problems: [
        { path: "CLAUDE.md", messageId: "eachOther", data: { agents: "Hermes", others: "Claude Code" } },
      ],
    },
    {
      ...beside("a reference that the only agent does not follow", "See AGENTS.md.\n"),
      agents: only("claude-code"),
      problems: [{ path: "AGENTS.md", message: "Import it with @AGENTS.md in CLAUDE.md." }],
    },
    {
      name: "all the nested files that a root pointer turns off, once",
      files: {
        "AGENTS.md": RULES,
        "CLAUDE.md": POINTER,
        "api/AGENTS.md": "Page by cursor.\r\n",
        "web/AGENTS.md": OTHER_RULES,
      },
      problems: [
        {
          path: "api/AGENTS.md",
          messageId: "turnedOff",
          message: "turns this file and 1 other (web/AGENTS.md) off",
          data: { winner: "CLAUDE.md", count: 2 },
          fixes: [{ safety: "unsafe" }],
        },
      ],
      output: { "api/CLAUDE.md": "@AGENTS.md\r\n", "web/CLAUDE.md": POINTER },
    },
    {
      name: "a nested file beside which git would ignore a pointer",
      files: { ".gitignore": "*/CLAUDE.md\n", "CLAUDE.md": RULES, "web/AGENTS.md": OTHER_RULES },
      problems: [{ path: "web/AGENTS.md", fixes: [] }],
    },
    {
      name: "a stub that hides the real instructions from OpenCode",
      files: { "AGENTS.md": "Close tickets.\n", "CLAUDE.md": rulesOn("till"), "opencode.json": "{}" },
      agents: NO_HERMES,
      problems: [{ path: "CLAUDE.md", data: { agents: "OpenCode" } }],
    },
    {
      name: "a stub that hides the real instructions",
      files: { "AGENTS.md": rulesOn("till"), "CLAUDE.md": "Use plan mode.\n" },
      agents: NO_HERMES,
      problems: [{ path: "AGENTS.md", message: "Import it with @AGENTS.md" }],
    },
    {
      ...beside("a file that no other agent reads", OTHER_RULES),
      agents: only("claude-code"),
      problems: [{ path: "AGENTS.md" }],
    },
    {
      name: "a personal file that turns the shared one off",
      files: { "AGENTS.md": RULES, "CLAUDE.local.md": "Use port 5100.\n" },
      agents: only("claude-code"),
      problems: [{ path: "AGENTS.md", data: { winner: "CLAUDE.local.md" } }],
      output: { "CLAUDE.md": POINTER },
    },
    {
      name: "a package's file that the chain hides",
      files: {
        "AGENTS.md": RULES,
        "CLAUDE.md": POINTER,
        "web/CLAUDE.md": OTHER_RULES,
        "web/package.json": "{}",
      },
      problems: [{ path: "web/CLAUDE.md", message: "when started in web/. Move its text to web/AGENTS.md." }],
    },
    {
      name: "a folder of Cursor rules, once",
      files: {
        "AGENTS.md": RULES,
        ".cursor/rules/a.mdc": OTHER_RULES,
        ".cursor/rules/b.mdc": "Page by cursor.\n",
      },
      problems: [{ path: ".cursor/rules/a.mdc", data: { count: 2, lines: 3 } }],
    },
  ],
});

it.each([
  [["api", "web"], "config"],
  [["api"], undefined],
])("accepts turned-off files only if each is suppressed: %j", async (folders, suppressedBy) => {
  const suppressions = folders.map((folder) => ({
    rule: "priority/shadowed-file",
    path: `${folder}/AGENTS.md`,
    reason: "Only for Codex",
  }));
  const files = { "CLAUDE.md": RULES, "api/AGENTS.md": "Page by cursor.\n", "web/AGENTS.md": OTHER_RULES };
  const { problems } = await createLinter({ suppressions }).lint(overlay(null, files));
  const found = problems.filter(({ rule: id }) => /^(?:priority|suppressions)\//.test(id));
  expect(found.map((problem) => problem.suppressedBy)).toEqual([suppressedBy]);
});
