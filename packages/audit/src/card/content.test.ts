import { definePlugin, defineRule } from "loadlint";
import { auditOf, filler } from "../audit.fixture.ts";

const GERMAN = "# Hafen\n\nDie Pakete werden immer mit der Waage gewogen und nicht von Hand.\n";
const ENGLISH = "# Dock\n\nIf the ticket is unclear, ask its author.\n\nNever reorder the cranes.\n";
const statusesOf = (card) =>
  ["rubric", "lints", "readability", "instructions", "references"].map((row) => card[row].status);

test("gives each covered rule its line, and a low score fails nothing", async () => {
  const config = { rules: { "rubric/completeness": ["warn", { skip: ["tests-as-truth"] }] } };
  const { rubric, hardFail } = await auditOf({ "AGENTS.md": ENGLISH }, { config });
  expect(rubric.covered).toEqual([
    {
      id: "no-silent-assumptions",
      path: "AGENTS.md",
      line: 3,
      text: "If the ticket is unclear, ask its author.",
    },
  ]);
  expect(rubric.missing).toHaveLength(10);
  expect(rubric.skipped).toEqual(["tests-as-truth"]);
  expect(hardFail).toBe(false);
});

test("a line counts once, in the tally and in the top fixes", async () => {
  const card = await auditOf({
    "AGENTS.md": "# Dock\n\nSize the pool appropriately and label it properly.\n",
  });
  expect(card.lints.counts["lints/vague-term"]).toBe(1);
  expect(card.topFixes.filter(({ rule }) => rule.startsWith("lints/"))).toMatchObject([
    { line: 3, others: 0 },
  ]);
});

test("uses the strict thresholds, but not a rule that the config turns off", async () => {
  const files = { "AGENTS.md": `# Dock\n\nStack ${"the red crate on ".repeat(7)}the pallet.\n` };
  expect((await auditOf(files)).lints.counts["lints/long-sentence"]).toBe(1);
  const rules = { "lints/long-sentence": "off", "rubric/completeness": "off" };
  const card = await auditOf(files, { config: { rules } });
  expect(card.lints.counts).not.toHaveProperty(["lints/long-sentence"]);
  expect(card.rubric.status).toBe("off");
});

test("text that is not English is not assessed, though its paths are checked", async () => {
  const card = await auditOf({ "AGENTS.md": GERMAN });
  expect(statusesOf(card)).toEqual([...Array(4).fill("not assessed"), "assessed"]);
  expect(card.rubric.missing).toEqual([]);
  expect(card.loading.H4).toMatchObject({ status: "n/a", summary: expect.stringContaining("not assessed") });
});

test("one file in another language leaves the rest assessed, and is named", async () => {
  const card = await auditOf({ "AGENTS.md": ENGLISH, "de/AGENTS.md": GERMAN });
  expect(statusesOf(card)).toEqual(Array(5).fill("assessed"));
  expect(card.leftOut).toEqual([expect.stringContaining("de/AGENTS.md")]);
});

test("where the Markdown is refused, content is skipped and loading still judged", async () => {
  const card = await auditOf({ "AGENTS.md": `${"> ".repeat(80)}a\n\n${filler(500)}` });
  expect(statusesOf(card)).toEqual(Array(5).fill("skipped"));
  expect(card.rubric.reason).toContain("nesting limit");
  expect(card.hardFail).toBe(true);
});

test("classes the loaded instructions, and counts stale references", async () => {
  const text = "# Dock\n\nEdit `src/crane.ts` to add a crane.\n\nStack the heavy crates first.\n";
  const { instructions, references } = await auditOf({ "AGENTS.md": text, "src/ship.ts": "" });
  expect(instructions).toMatchObject({ total: 2, specific: 1, distinctive: 1, common: 0 });
  expect(references.problems).toMatchObject([{ rule: "references/missing-path", line: 3 }]);
});

test("a team's own rule gets a row, and one that throws makes the audit incomplete", async () => {
  const meta = { description: "A house rule.", group: "content", messages: { found: "Name an owner." } };
  const owner = defineRule({
    meta,
    check: ({ report }) => report({ messageId: "found", at: { path: "AGENTS.md", range: [0, 1] } }),
  });
  const broken = defineRule({ meta, check: () => JSON.parse("{") });
  const config = {
    plugins: [definePlugin({ name: "acme", apiVersion: 1, rules: { owner, broken } })],
    rules: { "acme/owner": "error", "acme/broken": "warn" },
  };
  const card = await auditOf({ "AGENTS.md": ENGLISH }, { config });
  expect(card.otherRules.counts["acme/owner"]).toBe(1);
  expect(card.topFixes[0]).toMatchObject({ rule: "acme/owner", hardFail: false });
  expect(card.notices).toMatchObject([{ level: "failure" }]);
});
