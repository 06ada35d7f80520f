import { RuleTester } from "loadlint/testing";
import rule from "./rule.ts";

const skills = (folder, count, length) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, index) => [
      `${folder}/skills/s${index + 10}/SKILL.md`,
      `---\ndescription: ${"x".repeat(length)}\n---\n`,
    ]),
  );

new RuleTester().run("skills/over-budget", rule, {
  valid: [
    { files: skills(".claude", 23, 1000) },
    { name: "barely over", files: skills(".claude", 24, 1000), options: { doubtful: false } },
    { name: "names alone", files: skills(".codex", 30, 1000), exactBytes: true },
  ],
  invalid: [
    {
      name: "barely over, with doubtful",
      files: skills(".claude", 24, 1000),
      problems: [{ data: { count: 1 } }],
    },
    {
      name: "once for all start folders",
      files: { ...skills(".claude", 25, 1000), ...skills("web/.claude", 1, 5), "web/CLAUDE.md": "W" },
      problems: [
        {
          path: ".claude/skills/s33/SKILL.md",
          line: 2,
          message: "2 entries lose all or part of their description (s33 and s34)",
        },
      ],
    },
    {
      files: { ...skills(".codex", 3, 5), ".codex/config.toml": "[skills]\nmax_context_tokens = 66\n" },
      exactBytes: true,
      problems: [{ path: ".codex/skills/s12/SKILL.md", message: "1 entry loses its place (s12)" }],
    },
  ],
});
