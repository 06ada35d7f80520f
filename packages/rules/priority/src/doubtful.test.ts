import { createLinter, overlay } from "loadlint";
import { expect, it } from "vitest";
import { NO_HERMES, OTHER_RULES, POINTER, RULES } from "./repository.fixture.ts";

async function rulesBroken(files, preset) {
  const linter = createLinter({ extends: [preset], agents: NO_HERMES });
  const { problems } = await linter.lint(overlay(null, files));
  return problems.map(({ rule }) => rule).filter((rule) => rule.startsWith("priority/"));
}

const TEAM = { "AGENTS.md": RULES, "CLAUDE.md": POINTER };
const SERVERS = '{ "mcpServers": {} }';
const IMPORTING = { ...TEAM, "AGENTS.md": "@docs/money.md\n", "docs/money.md": RULES };

it.each([
  ["shadowed-file", { ...TEAM, "crew/lead/AGENTS.md": "You are the lead. Plan the week.\n" }],
  ["shadowed-file", { ...TEAM, "crew/lead/AGENTS.md": "\uFEFFYou are the lead. Plan the week.\r\n" }],
  ["shadowed-file", { ...TEAM, "notes/AGENTS.md": OTHER_RULES, "notes/spring.md": "Notes.\n" }],
  ["shadowed-file", { ...TEAM, "kits/codex/AGENTS.md": OTHER_RULES, "kits/codex/install.sh": "" }],
  [
    "shadowed-file",
    { ...TEAM, "AGENTS.md": `${RULES}\nSee api/AGENTS.md.\n`, "packages/web/AGENTS.md": OTHER_RULES },
  ],
  [
    "shadowed-file",
    { ...TEAM, "packages/web/AGENTS.md": `<!-- BEGIN:kiln -->\n${OTHER_RULES}<!-- END:kiln -->\n` },
  ],
  [
    "shadowed-file",
    {
      ...TEAM,
      "opencode.json": '{ "model": "a/b" }',
      "web/package.json": "{}",
      "web/CLAUDE.md": OTHER_RULES,
    },
  ],
  ["inert-import", IMPORTING],
  ["unread-file", { ...TEAM, ".gemini/settings.json": SERVERS }],
  ["broken-import", { "CLAUDE.md": "- @plan.docx has the plan\n", "plan.docx": "PK" }],
  ["broken-import", { "AGENTS.md": "Use @orchard/ui only.\n", "GEMINI.md": POINTER }],
  ["broken-import", { "CLAUDE.md": RULES, "web/CLAUDE.md": "@plan.md\n", "web/plan.md": "@gone.md\n" }],
])("leaves a doubtful %s to strict (%#)", async (name, files) => {
  expect(await rulesBroken(files, "recommended")).toEqual([]);
  expect(await rulesBroken(files, "strict")).toEqual([`priority/${name}`]);
});

it.each([
  ["shadowed-file", { ...TEAM, "packages/web/AGENTS.md": OTHER_RULES }],
  [
    "shadowed-file",
    {
      ...TEAM,
      "AGENTS.md": `${RULES}\nRead node_modules/next/AGENTS.md.\n`,
      "packages/web/AGENTS.md": OTHER_RULES,
    },
  ],
  [
    "shadowed-file",
    { ...TEAM, "a/b/c/d/AGENTS.md": "You are an expert in tills.\n", "a/b/c/d/src/sum.ts": "" },
  ],
  ["inert-import", { ...IMPORTING, ".codex/config.toml": "" }],
  ["inert-import", { ...IMPORTING, "AGENTS.md": "# For Codex too\n\n@docs/money.md\n" }],
  ["inert-import", { "AGENTS.md": "@docs/money.md\n", "docs/money.md": RULES }],
  ["unread-file", { ...TEAM, ".gemini/settings.json": '{ "mcpServers": {}, "ui": {} }' }],
  ["unread-file", { "AGENTS.md": RULES, ".gemini/settings.json": SERVERS }],
  ["broken-import", { "GEMINI.md": "Use @orchard/ui only.\n", "AGENTS.md": RULES }],
  ["broken-import", { "CLAUDE.md": "@plan.md\n", "plan.md": "@gone.md\n" }],
  ["broken-import", { "CLAUDE.md": "@../team.md\n" }],
])("recommends one %s where the loss is plain (%#)", async (name, files) => {
  expect(await rulesBroken(files, "recommended")).toEqual([`priority/${name}`]);
});

it.each([
  { ".github/instructions/move.instructions.md": "# Moves\n\nYou are a specialist in moving tables.\n" },
  { "CLAUDE.md": "Each folder may contain its own `AGENTS.md`.\n", "web/AGENTS.md": RULES, "web/a.ts": "" },
  { ".cursorrules": RULES, ".claude/pages/tills.md": RULES },
  {
    ".cursor/rules/about/a.mdc": `---\nalwaysApply: false\n---\n${RULES}`,
    ".cursor/rules/about/b.mdc": OTHER_RULES,
  },
])("takes pages for reference for no loss (%#)", async (files) => {
  expect(await rulesBroken(files, "strict")).toEqual([]);
});
