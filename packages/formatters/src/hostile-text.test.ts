import { formatAgentTable, formatDiff, formatFixSummary, formatSnapshot, formatters } from "./index.ts";
import { filler, HOSTILE, open, UNPRINTABLE, WORD_RULES } from "./printing.fixture.ts";

const KEY = "key-a1b2c3d4e5f6";
const folder = `\u00A0::error::##[error]${HOSTILE}\n::warning::`;
const { linter, workspace, context } = open(
  {
    "AGENTS.md": `BAD ${KEY}\n${filler(300)}## Bay ${KEY} \u001B[2J\n${filler(200)}`,
    [`${folder}/AGENTS.md`]: `BAD ${HOSTILE} ${KEY}\n`,
    "GEMINI.md": `@gone/${KEY}\u001B.md\n`,
  },
  { ...WORD_RULES, extends: ["recommended"] },
);
const explain = (agent) => linter.explain(workspace, { agent, cwd: "." });
const fix = () => linter.fix(workspace, { apply: "safe" });

const outputs = {
  ...Object.fromEntries(
    Object.entries(formatters).map(([name, format]) => [
      name,
      async () => format(await linter.lint(workspace), context),
    ]),
  ),
  explain: async () => formatSnapshot(await explain("hermes"), context),
  "explain with imports": async () => formatSnapshot(await explain("gemini-cli"), context),
  "the table of agents": async () =>
    formatAgentTable([await explain("hermes"), await explain("codex")], context),
  "the fix summary": async () =>
    formatFixSummary({ ...(await fix()), moreWithUnsafe: 0, dryRun: false }, context),
};

test.each(Object.keys(outputs))("%s prints no control character, command or credential", async (name) => {
  const output = await outputs[name]();
  expect(output).toMatch(/<U\+001B>|\\u001b/i);
  expect(output).not.toMatch(UNPRINTABLE);
  expect(output).not.toMatch(/^\s*::\w+::/m);
  expect(output).not.toMatch(/^(?!::).*##\[/m);
  expect(output).not.toContain(KEY);
});

test.each([true, false])("a diff obeys no escape and shows no credential (colour: %s)", async (color) => {
  const diff = await formatDiff((await fix()).changes, { color, mask: linter.mask });
  expect(diff).toContain("<U+001B>[2J");
  expect(diff.replace(/\x1B\[\d+m/g, "")).not.toMatch(/[\x1B\x07\x9B]/);
  expect(diff).not.toContain(KEY);
});
