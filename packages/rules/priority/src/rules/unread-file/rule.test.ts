import { RuleTester } from "loadlint/testing";
import { NO_HERMES, only, OTHER_RULES, POINTER, RULES } from "../../repository.fixture.ts";
import rule from "./rule.ts";

const withFile = (path, content = OTHER_RULES) => ({ "AGENTS.md": RULES, [path]: content });
const lookAlike = (path, messageId, expected) => ({
  files: withFile(path),
  problems: [{ path, messageId, data: { expected } }],
});

new RuleTester().run("priority/unread-file", rule, {
  valid: [
    {
      name: "a readable copy that names the real file",
      files: {
        ".cursorrules": "Use tabs.",
        "CURSOR_RULES.md": "A copy of `.cursorrules` for people.\n\nIndent with tabs.",
      },
    },
    {
      name: "a Cursor subfolder, where Hermes uses AGENTS.md",
      files: withFile(".cursor/rules/web/a.mdc"),
      agents: only("hermes"),
    },
    { name: "a scoped rule", files: withFile(".claude/rules/a.md", "---\npaths: src/**\n---\nRest.\n") },
    { name: "no context file", files: { "README.md": RULES } },
    {
      name: "only the file of an agent that the team has chosen",
      files: { ".github/copilot-instructions.md": RULES },
    },
    { name: "a lower-case name that Hermes reads", files: { "agents.md": RULES } },
    { name: "a link under another tool's name", files: withFile("AGENT.md", { link: "AGENTS.md" }) },
    { name: "a copy under another tool's name", files: withFile("AGENT.md", RULES) },
    { name: "a pointer under another tool's name", files: withFile("AGENT.md", "See AGENTS.md.\n") },
    {
      name: "a glossary, where OpenCode is used",
      files: { ...withFile("context.md"), "opencode.json": "{}" },
    },
    { name: "a page about a class", files: withFile("api/Agent.md") },
    { name: "another tool's file", files: { "CLAUDE.md": RULES, "AGENT.md": OTHER_RULES } },
    { name: "a leftover in a package", files: withFile("web/.cursor/rules/a.md") },
    {
      name: "a guide with no front matter, which a rule names",
      files: {
        ...withFile(".cursor/rules/till.mdc"),
        ".cursor/rules/a.mdc": "---\nalwaysApply: true\n---\nSee till.mdc.\n",
      },
    },
    {
      name: "an annex to the root's file",
      files: withFile(".codex/AGENTS.md", "# More\n\nThis adds to AGENTS.md.\n\nPlan.\n"),
    },
    {
      name: "a generated file",
      files: withFile(".codex/instructions.md", "<!-- Generated. Do not edit. -->\nPlan.\n"),
    },
    { name: "a blank file", files: withFile("SOUL.md", "\n") },
    { name: "a manual page", files: withFile("docs/Agents.md") },
    { name: "a template", files: withFile("templates/.cursor/rules/a.md") },
    { name: "a note on Cursor's rules", files: withFile(".cursor/rules/README.md") },
    { name: "a profile", files: { ...withFile("SOUL.md"), "distribution.yaml": "name: kiosk\n" } },
    {
      name: "a file that the agent is sent to",
      files: { "AGENTS.md": "Read SOUL.md first.\n", "SOUL.md": RULES },
    },
    { name: "an imported file", files: { "CLAUDE.md": "@AGENT.md\n", "AGENT.md": RULES } },
    { name: "a pointer for each agent", files: withFile("GEMINI.md", POINTER) },
    { name: "an agent that only a fixture turns on", files: withFile("fixtures/GEMINI.md") },
    { name: "an agent that only a nested file turns on", files: withFile("web/GEMINI.md") },
    {
      name: "an agent that was only given skills",
      files: { "CLAUDE.md": RULES, ".codex/skills/a/SKILL.md": RULES },
    },
    { name: "a SOUL.md where Hermes is off", files: withFile("SOUL.md"), agents: NO_HERMES },
    {
      name: "a page that a rule names",
      files: {
        ...withFile(".claude/rules/till.txt"),
        ".claude/rules/a.md": "---\npaths: src/**\n---\nRead till.txt.\n",
      },
    },
    {
      name: "a generated AGENTS.md",
      files: { ".gitignore": "**/AGENTS.md\n", ".claude/CLAUDE.md": RULES, ".gemini/settings.json": "{}" },
    },
  ],
  invalid: [
    {
      name: "rule files with one fault in one folder",
      files: {
        "AGENTS.md": "Sweep.\n",
        ".cursor/rules/a.mdc": "Prune.\n",
        ".cursor/rules/b.mdc": "Graft.\n",
      },
      problems: [{ message: "never loads .cursor/rules/a.mdc (and 1 other like it)" }],
    },
    {
      name: "a rule whose patterns match nothing",
      files: { ...withFile(".claude/rules/a.md", "---\npaths: ./src/**\n---\nRest.\n"), "src/a.ts": "" },
      problems: [{ path: ".claude/rules/a.md", messageId: "deadRule", message: "match no file" }],
      output: { ".claude/rules/a.md": '---\npaths:\n  - "src/**"\n---\nRest.\n' },
    },
    {
      name: "a Cursor rule with no front matter",
      files: withFile(".cursor/rules/a.mdc"),
      problems: [{ messageId: "deadRule", data: { agent: "Cursor" } }],
    },
    {
      name: "a rule that links to one of Cursor's",
      files: { ...withFile("shared/a.mdc"), ".claude/rules/a.md": { link: "../../shared/a.mdc" } },
      problems: [{ messageId: "deadRule", message: "never loads .claude/rules/a.md" }],
    },
    {
      name: "Cursor rules in subfolders, as one problem",
      files: {
        ".cursor/rules/a.mdc": RULES,
        ".cursor/rules/web/b.mdc": OTHER_RULES,
        ".cursor/rules/web/till/c.mdc": OTHER_RULES,
      },
      agents: only("hermes"),
      problems: [{ path: ".cursor/rules/web/b.mdc", message: "this file or 1 other" }],
    },
    lookAlike("AGENT.md", "misnamed", "AGENTS.md"),
    lookAlike("AGENTS.local.md", "misnamed", "AGENTS.md"),
    {
      files: { "Agents.md": RULES },
      problems: [{ data: { where: " where letter case counts, as on Linux" } }],
    },
    lookAlike("Claude.md", "misnamed", "CLAUDE.md"),
    lookAlike("web/Agents.md", "misnamed", "AGENTS.md"),
    lookAlike(".codex/instructions.md", "misnamed", "AGENTS.md"),
    { ...lookAlike("claude.md", "misnamed", "CLAUDE.md"), agents: NO_HERMES },
    lookAlike(".github/instructions/sql.md", "ruleExtension", ".instructions.md"),
    lookAlike(".github/copilot_instructions.md", "misnamed", ".github/copilot-instructions.md"),
    lookAlike("copilot-instructions.md", "misplaced", ".github/copilot-instructions.md"),
    lookAlike(".opencode/AGENTS.md", "misplaced", "AGENTS.md"),
    {
      name: "a personal file that git ignores, when the machine is read",
      files: {
        ".gitignore": "CLAUDE.local.md\n",
        "CLAUDE.md": RULES,
        ".claude/CLAUDE.local.md": OTHER_RULES,
      },
      home: { "notes.txt": "" },
      problems: [{ path: ".claude/CLAUDE.local.md", messageId: "misplaced" }],
    },
    lookAlike("SOUL.md", "soul", "~/.hermes/SOUL.md"),
    lookAlike(".codex/AGENTS.md", "misplaced", "AGENTS.md"),
    lookAlike(".gemini/GEMINI.md", "misplaced", "GEMINI.md"),
    lookAlike(".claude/rules/a.mdc", "ruleExtension", ".md"),
    {
      name: "a folder of rules with the wrong extension, once",
      files: { ".cursor/rules/a.md": RULES, ".cursor/rules/b.md": OTHER_RULES },
      problems: [{ path: ".cursor/rules/a.md", message: "this file or 1 other" }],
    },
    {
      name: "a lone file that leaves Hermes with nothing",
      files: { ".claude/CLAUDE.md": RULES },
      problems: [{ path: ".claude/CLAUDE.md", messageId: "nothingLoaded", data: { agents: "Hermes" } }],
    },
    {
      name: "an AGENTS.md that Gemini CLI is not told about",
      files: withFile(".gemini/settings.json", "{}"),
      problems: [{ path: "AGENTS.md", message: "Import it with @AGENTS.md in GEMINI.md." }],
    },
    {
      name: "an AGENTS.md that Gemini CLI is told about under an old key",
      files: withFile(".gemini/settings.json", '{"contextFileName": "AGENTS.md"}'),
      problems: [{ path: "AGENTS.md", message: "The key is context.fileName." }],
    },
    {
      name: "a CLAUDE.md where only Codex is on",
      files: { "CLAUDE.md": RULES },
      agents: only("codex"),
      problems: [{ path: "CLAUDE.md", data: { agents: "Codex" } }],
    },
  ],
});
