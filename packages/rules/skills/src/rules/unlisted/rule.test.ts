import { RuleTester } from "loadlint/testing";
import rule from "./rule.ts";

const skill = (yaml) => `---\n${yaml}\n---\n\nSteps.\n`;
const sound = skill("name: fire\ndescription: Start a firing.");
const shared = (yaml) => ({ ".agents/skills/fire/SKILL.md": skill(yaml) });
const forHermes = (yaml) => ({ ".hermes/skills/fire/SKILL.md": skill(`description: Fire.\n${yaml}`) });
const grouped = (names) =>
  Object.fromEntries(names.map((name) => [`.claude/skills/ops/${name}/SKILL.md`, skill("description: D")]));

const forOneOfTwo = {
  "CLAUDE.md": "C",
  ".cursor/mcp.json": '{ "mcpServers": {} }',
  ".claude/skills/fire/SKILL.md": skill("name: fire\ndescription: Use when: hot"),
};

new RuleTester().run("skills/unlisted", rule, {
  valid: [
    {
      name: "a retired skill",
      files: { "AGENTS.md": "A", ".agents/skills/fire/SKILL.md": "# Fire (DEPRECATED)\n" },
    },
    {
      name: "versions of a subagent in two folders",
      files: { ".claude/agents/a/fire.md": sound, ".claude/agents/b/kiln.md": sound },
    },
    ...["LICENSE.txt", ".hub/origin.json"].map((name) => ({
      name: `a skill that came with ${name}`,
      files: { "AGENTS.md": "A", ...shared("name: fire"), [`.agents/skills/fire/${name}`]: "{}" },
    })),
    {
      name: "links into a folder of dependencies",
      files: {
        "CLAUDE.md": "C",
        ".gitignore": "/vendor/\n",
        ".agents/skills/fire": { link: "../../vendor/kiln/fire" },
        ".claude/skills/fire": { link: "../../.agents/skills/fire" },
      },
    },
    {
      name: "a README that is linked as a skill",
      files: {
        "AGENTS.md": "A",
        "crew/README.md": "# Crew",
        ".agents/skills/crew/SKILL.md": { link: "../../../crew/README.md" },
      },
    },
    {
      name: "YAML that its own agent misreads",
      files: {
        ".github/copilot-instructions.md": "C",
        ".claude/skills/fire/SKILL.md": skill("name: fire\ndescription: Fires.\n  Use when: hot"),
      },
    },
    {
      name: "loose files that the agent is told to open",
      files: { "CLAUDE.md": "First scan `.claude/skills/` for a match.", ".claude/skills/fire.md": sound },
      options: { doubtful: false },
    },
    { name: "an agent whose use is in doubt", files: forOneOfTwo, options: { doubtful: false } },
    {
      name: "a second copy of a subagent",
      files: { ".claude/agents/fire.md": sound, ".claude/agents/kiln/fire.md": sound },
    },
    {
      name: "a skill whose path the instructions give",
      files: { "CLAUDE.md": "To fire, read `.claude/skills/ops/fire/SKILL.md`.", ...grouped(["fire"]) },
    },
    {
      name: "an installed skill",
      files: { "AGENTS.md": "A", ...shared("name: fire"), "skills-lock.json": '{"skills":{"fire":{}}}' },
    },
    {
      name: "a skill that loads through a link in its agent's folder",
      files: {
        "AGENTS.md": "A",
        ".codex/config.toml": "",
        ".agents/skills/fire/SKILL.md": "Steps.",
        ".claude/skills/fire": { link: "../../.agents/skills/fire" },
      },
    },
    { name: "an example to copy", files: grouped(["glaze-example", "skill-template"]) },
    {
      name: "a skill that suits its own agent",
      files: { ".github/copilot-instructions.md": "C", ".claude/skills/a/SKILL.md": "Steps." },
    },
    {
      name: "pages behind an index",
      files: {
        "CLAUDE.md": "See `.claude/skills-index.md`.",
        ".claude/skills-index.md": "Kiln",
        ".claude/skills/kiln.md": "# Kiln",
      },
    },
    { name: "a page about subagents", files: { ".claude/agents/agent-schema.md": "# Role\n\nYou are…" } },
    {
      name: "an archived namesake",
      files: { ".claude/skills/_old/fire/SKILL.md": "Old.", ".claude/skills/fire/SKILL.md": sound },
    },
    {
      name: "a command in its own agent's dialect",
      files: {
        ".github/copilot-instructions.md": "C",
        ".claude/commands/a.md": skill("argument-hint: [file]"),
      },
    },
    {
      name: "another agent's folder",
      files: { "AGENTS.md": "A", "GEMINI.md": "G", ".claude/skills/a/SKILL.md": "Steps." },
    },
    { name: "an agent that is only assumed", files: shared("platforms: [ubuntu]") },
    { name: "another system", files: forHermes("platforms: [macos]"), home: {} },
    {
      name: "a tool that the session lacks",
      files: forHermes("metadata:\n  hermes:\n    requires_tools: [x]"),
      agents: { hermes: { tools: ["skill_view"] } },
    },
    { name: "a template", files: { "CLAUDE.md": "C", "templates/app/.claude/skills/g/a/SKILL.md": sound } },
    {
      name: "a page that is pointed to",
      files: { "CLAUDE.md": "See `.claude/skills/fire.md`.", ".claude/skills/fire.md": "# Fire" },
    },
    { name: "notes among subagents", files: { ".claude/agents/testing.md": "# How we test them" } },
    {
      name: "a copy that is found",
      files: { ".claude/skills/fire.md": sound, ".claude/skills/fire/SKILL.md": sound },
    },
  ],
  invalid: [
    {
      name: "a skill about what is deprecated",
      files: { "AGENTS.md": "A", ".agents/skills/swap/SKILL.md": "# Replace deprecated calls\n" },
      problems: [{}],
    },
    {
      name: "a link that leads back to itself through a missing folder",
      files: {
        "CLAUDE.md": "C",
        ".gitignore": "/vendor/\n",
        ".claude/skills/fire": { link: "gone/../fire" },
      },
      problems: [{ message: "leads nowhere" }],
    },
    {
      name: "two subagents of one name, side by side",
      files: { ".claude/agents/fire.md": sound, ".claude/agents/kiln.md": `${sound}More.` },
      problems: [{ data: { cause: "clash" } }],
    },
    {
      name: "an agent whose use is in doubt, if asked",
      files: forOneOfTwo,
      problems: [{ message: "Cursor never lists" }],
      output: { ".claude/skills/fire/SKILL.md": skill('name: fire\ndescription: "Use when: hot"') },
    },
    {
      name: "an empty file",
      files: { "AGENTS.md": "A", ".codex/skills/fire/SKILL.md": "" },
      problems: [{ message: "the skill fire: the file is empty." }],
    },
    {
      name: "loose files in one folder",
      files: { ".claude/skills/fire.md": sound, ".claude/skills/glaze.md": skill("description: Mix.") },
      problems: [{ messageId: "many", data: { count: 2 } }],
    },
    {
      name: "a skill beside one that is installed, and one that is pointed to",
      files: {
        "CLAUDE.md": "Read `.claude/skills/ops/glaze/SKILL.md`.",
        "skills-lock.json": '{"skills":{"fire-kiln":{}}}',
        ...grouped(["fire", "fire-kiln", "glaze"]),
      },
      problems: [{ path: ".claude/skills/ops/fire/SKILL.md", data: { count: 1 } }],
    },
    {
      name: "copies in two folders",
      files: {
        ...shared("description: Use when: hot"),
        ".github/skills/fire/SKILL.md": skill("description: Use when: hot"),
      },
      problems: [{ message: "the skill fire, in 2 places" }],
      output: {
        ...shared('description: "Use when: hot"'),
        ".github/skills/fire/SKILL.md": skill('description: "Use when: hot"'),
      },
    },
    {
      files: grouped(["fire"]),
      problems: [
        { message: "Claude Code never lists the skill fire: it lies in a grouping folder.", line: 1 },
      ],
    },
    {
      name: "many alike",
      files: grouped(["a", "b", "c", "d"]),
      problems: [{ messageId: "many", path: ".claude/skills/ops/a/SKILL.md", data: { count: 4 } }],
    },
    {
      name: "several agents",
      exactBytes: true,
      files: { ...shared("name: fire"), "AGENTS.md": "A", "GEMINI.md": "G" },
      problems: [
        { message: "Codex and Gemini CLI never list the skill fire: the front matter has no description." },
      ],
    },
    {
      name: "text after a closing quote",
      files: { ...shared(`description: "Fire it" means C:\\kiln's`), "AGENTS.md": "A" },
      exactBytes: true,
      problems: [{ line: 2, fixes: [{ title: "Quote the value", safety: "safe" }] }],
      output: shared(`description: '"Fire it" means C:\\kiln''s'`),
    },
    {
      name: "an apostrophe in quotes, and a colon on a second line",
      files: { ".claude/agents/a.md": skill("name: 'Kim's'\ndescription: Tests.\n  Use when: asked") },
      problems: [{ line: 2 }],
      output: { ".claude/agents/a.md": skill(`name: "Kim's"\ndescription: "Tests.\n  Use when: asked"`) },
    },
    {
      name: "a byte order mark",
      files: { ".codex/skills/fire/SKILL.md": `\uFEFF${sound}` },
      exactBytes: true,
      problems: [{ message: "a byte order mark comes before" }],
      output: { ".codex/skills/fire/SKILL.md": sound },
    },
    {
      name: "a colon that turns a list into a word",
      files: forHermes("note: Use when: hot\nplatforms: [linux]"),
      problems: [{ message: "so platforms is read as one word", line: 3 }],
      output: forHermes('note: "Use when: hot"\nplatforms: [linux]'),
    },
    { files: forHermes("platforms: [ubuntu]"), problems: [{ text: "platforms: [ubuntu]" }] },
    {
      files: forHermes("metadata:\n  hermes:\n    requires_tools:"),
      problems: [{ line: 5, data: { cause: "crash" } }],
    },
    {
      name: "the user's skill of the same name",
      files: { ".claude/skills/fire/SKILL.md": sound },
      home: { ".claude/skills/fire/SKILL.md": "Mine." },
      problems: [
        { path: ".claude/skills/fire/SKILL.md", message: "~/.claude/skills/fire/SKILL.md has the same name" },
      ],
    },
  ],
});
