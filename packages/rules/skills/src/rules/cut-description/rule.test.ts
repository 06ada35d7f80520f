import { createLinter, overlay } from "loadlint";
import { RuleTester } from "loadlint/testing";
import rule from "./rule.ts";

const described = (text) => `---\ndescription: ${text}\n---\n\nSteps.\n`;
const inHermes = (text) => ({ ".hermes/skills/glaze/SKILL.md": described(text) });
const inClaude = (text) => ({ ".claude/skills/glaze/SKILL.md": described(text) });
const WHAT = "Works out a glaze recipe from its oxide weights and shelf notes.";
const WHEN = "Use when asked for a new colour.";

new RuleTester().run("skills/cut-description", rule, {
  valid: [
    {
      name: "a skill of an installed pack",
      files: {
        ".cursor/rules/a.mdc": "A",
        "skills-lock.json": '{"skills": {"kiln": {}}}',
        ".agents/skills/kiln/fire/SKILL.md":
          "---\nname: fire\ndescription: Posts to #kiln when it is hot.\n---\n",
      },
      options: { doubtful: false },
    },
    { name: "only a number is lost", files: inClaude("Close a ticket such as #12.") },
    { name: "merely long", files: inHermes(`${WHAT} It rounds each weight.`) },
    { name: "the condition comes first", files: inHermes(`${WHEN} ${WHAT} Also use when it cracks.`) },
    {
      name: "an agent that is only assumed",
      files: { ".agents/skills/a/SKILL.md": described(`${WHAT} ${WHEN}`) },
    },
    { name: "a real comment", files: inClaude("Mix a glaze. # keep this short") },
    {
      name: "a description that is not sent",
      files: { ".codex/skills/a/SKILL.md": described("Close #12") },
      exactBytes: true,
    },
  ],
  invalid: [
    {
      name: "a comment past the cut",
      files: inHermes(`${WHAT} As in #4. ${WHEN}`),
      problems: [{ messageId: "long" }],
    },
    {
      files: inHermes(`${WHAT} ${WHEN}`),
      problems: [{ messageId: "long", line: 2, data: { limit: 60, words: `"notes. ${WHEN}"` } }],
    },
    {
      name: "a folded value",
      files: inHermes(`>\n  ${WHAT}\n  ${WHEN}`),
      problems: [{ line: 3, data: { words: `"notes. ${WHEN}"` } }],
    },
    {
      name: "cut right after the cue",
      files: inHermes("Works out a glaze recipe by oxide weight. Use when asked for a colour."),
      problems: [{}],
    },
    { name: "Chinese", files: inHermes(`${"配釉。".repeat(21)}当用户需要新颜色时使用。`), problems: [{}] },
    { files: inClaude(`${"Mix it. ".repeat(200)}${WHEN}`), problems: [{ data: { limit: 1536 } }] },
    {
      files: inClaude("Sort #12 first."),
      problems: [{ messageId: "misread", text: "#12 first.", fixes: [{ safety: "safe" }] }],
      output: inClaude('"Sort #12 first."'),
    },
    { files: inClaude('"Mix --- then fire."'), problems: [{ data: { cause: "dashes" } }] },
    {
      name: "many alike, with one fix",
      files: Object.fromEntries(
        [..."abcd"].map((name) => [`.claude/commands/${name}.md`, described("Sort #ab")]),
      ),
      problems: [{ messageId: "manyMisread", data: { count: 4 } }],
      output: Object.fromEntries(
        [..."abcd"].map((name) => [`.claude/commands/${name}.md`, described('"Sort #ab"')]),
      ),
    },
  ],
});

it("checks published skills only once they are named, in any grouping folder", async () => {
  const workspace = overlay(null, { "skills/craft/glaze/SKILL.md": described("Sort #ab") });
  async function problemsWith(config) {
    const { problems } = await createLinter({ agents: { "claude-code": true }, ...config }).lint(workspace);
    return problems
      .filter((problem) => problem.rule.startsWith("skills/"))
      .map((problem) => [problem.rule, problem.lost]);
  }
  expect(await problemsWith({})).toEqual([]);
  expect(await problemsWith({ publishedSkills: ["skills"] })).toEqual([
    ["skills/cut-description", [[22, 25]]],
  ]);
});
